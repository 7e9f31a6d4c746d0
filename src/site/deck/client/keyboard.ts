import { KEYS, type Command } from '../keys.ts';

const CLICKER = ['PageDown', 'PageUp', 'F5'];
const TEXT_FIELD = 'textarea, input[type="text"]';

function commandFor(key: string): Command | undefined {
  const name = key.length === 1 ? key.toLowerCase() : key;
  return (Object.keys(KEYS) as Command[]).find((command) =>
    (KEYS[command].keys as readonly string[]).includes(name),
  );
}

/**
 * The clicker's keys always go to the deck. A text field keeps the keys that edit it, and a control
 * reached by Tab keeps those that work it. A control that was merely clicked keeps none.
 */
export function listenToKeys(run: (command: Command) => void): void {
  let tabbed = false;
  addEventListener('pointerdown', () => (tabbed = false), true);

  function keepsKey(target: HTMLElement, key: string): boolean {
    if (CLICKER.includes(key) || key === 'Escape') return false;
    if (target.matches(TEXT_FIELD))
      return target.matches('textarea') || !/^Arrow(Up|Down)$/.test(key);
    if (!tabbed || !target.closest('.widget, .board-bar, button')) return false;
    return (
      key === ' ' || (!target.matches('button:not([tabindex]), a') && /^(Arrow|Home|End)/.test(key))
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const target = event.target as HTMLElement;
    if (key === 'Tab') tabbed = true;
    if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
    const typing = target.matches(TEXT_FIELD);
    if (typing && (key === 'Escape' || (key === 'Enter' && target.matches('input'))))
      return target.blur();

    const command = commandFor(key);
    const menu = document.querySelector<HTMLDialogElement>('dialog[open]');
    if (!command || keepsKey(target, key)) return;
    if (menu && command !== 'menu' && (key.length > 1 || key === ' ') && !CLICKER.includes(key))
      return;
    event.preventDefault();
    event.stopPropagation();
    if (menu) menu.close();
    // Otherwise the clicker's next "." would be typed into the field.
    else if (typing) target.blur();
    if (!menu || command !== 'menu') run(command);
  }

  addEventListener('keydown', onKeyDown, true);
}
