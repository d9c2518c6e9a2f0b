// Pyodide is fetched only when the static page is built.
declare module "*/pyodide.mjs";
