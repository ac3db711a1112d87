/** The characters of ISO 8859-1 from 160 up, by their names in HTML. */
const LATIN_1 = `nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3
  acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig
  Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash
  Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc
  euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml
  yacute thorn yuml`;

const CODES = new Map([
  ...Object.entries({ quot: 34, amp: 38, apos: 39, lt: 60, gt: 62 }),
  ...LATIN_1.split(/\s+/).map((name, index): [string, number] => [name, 160 + index]),
]);

/** `Z&uuml;rich` and `Z&#252;rich` become `Zürich`. What is no entity stays as it is. */
export function decodeEntities(text: string): string {
  return text.replace(/&(#?\w{1,8});/g, (entity, name: string) => {
    const code = CODES.get(name) ?? (name.startsWith('#') ? Number(`0${name.slice(1)}`) : NaN);
    return Number.isInteger(code) && code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  });
}
