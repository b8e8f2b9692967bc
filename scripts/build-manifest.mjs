// Writes custom-elements.json.
import { writeManifest } from './lib/manifest.mjs';

await writeManifest();
