import { printable } from "./printable.js";

/** Where an annotation points. Lines and columns count from 1. */
export interface Annotation {
  readonly file: string;
  readonly line?: number;
  readonly col?: number;
  readonly endColumn?: number;
  readonly title: string;
}

/** A GitHub Actions annotation, escaped so that no text can end it or start another command. */
export function annotation(severity: "error" | "warning", place: Annotation, message: string): string {
  const properties = Object.entries(place)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${printable(String(value)).replace(/[%\n:,]/g, encodeURIComponent)}`);
  return `::${severity} ${properties.join(",")}::${printable(message).replace(/[%\n]/g, encodeURIComponent)}`;
}
