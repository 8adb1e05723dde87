/** A link's settings as an element's attributes. */
export const attributes = (link) =>
  [...new URLSearchParams(link.replace("#", "&").replace("&amp;", "&"))]
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ");
