package kata;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

/** Your tests. Write one, see it fail, and then make it pass in KataName.java. */
class KataNameTest {}
