/*
 * A browser drops the focus to the top of the page when the control that has it is removed: a
 * cell that is unwritten again, or a Cancel button whose work has ended. So while a widget has the
 * focus it is watched, and the nearest group that is left takes over.
 */
const HEIRS = '[tabindex], [role=group], [role=tabpanel], .not-content';

function watch({ target }: FocusEvent): void {
  const control = target as HTMLElement;
  const widget = control.closest('.not-content');
  if (!widget) return;
  const heirs: HTMLElement[] = [];
  for (let at = control.parentElement; at; at = at.parentElement) {
    if (at.matches(HEIRS)) heirs.push(at);
  }

  const observer = new MutationObserver(() => {
    if (control.isConnected) return;
    observer.disconnect();
    const heir = heirs.find(({ isConnected }) => isConnected);
    if (!heir || document.activeElement !== document.body) return;
    if (!heir.hasAttribute('tabindex')) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  });
  observer.observe(widget, { childList: true, subtree: true });
  // Removal blurs too, just before it happens.
  const letGo = (): void => queueMicrotask(() => control.isConnected && observer.disconnect());
  control.addEventListener('blur', letGo, { once: true });
}

globalThis.document?.addEventListener('focusin', watch);
