export const SCHEME = 'app'
export const APP_ROOT = `${SCHEME}://afterglow/`
export const GM_PAGE = `${APP_ROOT}index.html`
export const PLAYER_PAGE = `${APP_ROOT}player.html`

export function isPage(url: string | undefined, page: string): boolean {
  return url?.split(/[?#]/)[0] === page
}
