// Your solution. Start with a test, in LIBRARY.test.ts.

export {};
