/** A page's HTML. The content security policy allows no inline script or style. */
export function html({ script, style, preload, modules }, icon, version) {
  return [
    "<!doctype html>",
    // A browser's translator swaps the text nodes that the page goes on writing to, and would freeze its words.
    '<html lang="en" translate="no">',
    "<head>",
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width,initial-scale=1,viewport-fit=cover">',
    '<meta name="theme-color" content="#47190f">',
    '<meta name="color-scheme" content="dark">',
    `<meta name="client" content="${version}">`,
    "<title>Bagh Bakri</title>",
    `<link rel="icon" href="${icon}">`,
    ...(style ? [`<link rel="stylesheet" href="${style}">`] : []),
    ...preload.map((url) => `<link rel="modulepreload" href="${url}">`),
    `<script ${modules ? 'type="module"' : "defer"} src="${script}"></script>`,
    "</head>",
    "<body>",
    '<div id="app"></div>',
    "<noscript>Bagh Bakri needs JavaScript. बाघ बकरी के लिए JavaScript चालू करें।</noscript>",
    "</body>",
    "</html>",
    "",
  ].join("\n");
}
