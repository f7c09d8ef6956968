// Your solution. Start with a test, in kata_name.test.ts.

export {};
