package kata;

/** Your solution. Start with a test, in KataNameTest.java. */
public class KataName {}
