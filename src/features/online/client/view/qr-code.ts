import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** Always dark on white, with a margin, as scanners expect. */
export function qrCode(text: string, label: string): TemplateResult {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`
    <svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">
      <path fill="#fff" d="M0 0H${size}V${size}H0z" />
      <path fill="#000" d=${squares.join('')} />
    </svg>
  `;
}
