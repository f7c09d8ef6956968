// Node runs TypeScript by itself from version 22.18. An older one needs the tsx package.
if (!process.features.typescript) await import("tsx");
