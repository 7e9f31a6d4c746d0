/** Wires up the markup of Search.astro. All that searches is fetched when it first opens. */
export function setUpSearch(root: Element): void {
  const opener = root.querySelector<HTMLButtonElement>('.search-open')!;
  const dialog = root.querySelector('dialog')!;
  let connected: Promise<void> | undefined;

  function open(): void {
    dialog.showModal();
    const { dataset } = document.documentElement;
    dataset.searching = '';
    dialog.onclose = () => dialog.open || delete dataset.searching;
    dialog.querySelector('input')!.select();
    connected ??= import('./results.ts')
      .then(({ connectResults }) => connectResults(dialog))
      .catch(() => {
        dialog.querySelector('[role=status]')!.textContent = import.meta.env.DEV
          ? 'Search works only in the built site. Try it with "npm start".'
          : 'Search could not be loaded. Check your connection and reload the page.';
      });
  }

  opener.addEventListener('click', open);
  opener.disabled = false;
  if (/Mac|iPhone|iPad/.test(navigator.userAgent)) opener.querySelector('kbd')!.textContent = '⌘ K';

  dialog.addEventListener('click', ({ target }) => {
    // A click on the backdrop has the dialog itself as its target.
    if (target === dialog || (target as Element).closest('a, .search-close')) dialog.close();
  });

  window.addEventListener('keydown', (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && event.key === 'k';
    // Left alone, Escape in a search field would clear the text and leave the dialog open.
    if (dialog.open && (isShortcut || event.key === 'Escape')) dialog.close();
    else if (isShortcut) open();
    else return;
    event.preventDefault();
  });
}
