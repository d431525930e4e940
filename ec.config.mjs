/** How blocks of code look. Expressive Code reads this file itself, with no TypeScript. */
export default {
  // Starlight finds a page's language only under src/content/docs/.
  getBlockLocale: ({ file }) => ((file.url?.pathname ?? file.path).includes('/zh-cn/') ? 'zh-CN' : 'en'),
  defaultProps: {
    wrap: true,
    frame: 'code',
    hangingIndent: 2,
    overridesByLang: { 'text,txt,plaintext': { hangingIndent: 0 } },
  },
  styleOverrides: {
    borderRadius: '0.5rem',
    borderColor: 'var(--line)',
    codeFontSize: '0.8125rem',
    codeLineHeight: '1.6',
    uiFontSize: '0.8rem',
    frames: { frameBoxShadowCssValue: 'none' },
    textMarkers: { backgroundOpacity: '22%' },
  },
};
