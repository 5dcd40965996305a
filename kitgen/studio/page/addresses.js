// The server names its files from its root, as "/pdf/cards.pdf". In the browser they are below this run's key.

const key = location.pathname.slice(0, location.pathname.lastIndexOf("/"));

/** @param {string} address */
export const withKey = (address) => key + address;
/** @param {string} path */
export const withoutKey = (path) => (path.startsWith(key) ? path.slice(key.length) : "");
