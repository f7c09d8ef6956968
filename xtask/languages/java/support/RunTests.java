package dojo;

import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.reporting.legacy.xml.LegacyXmlReportGeneratingListener;

/** Runs every test in a folder of classes, and writes JUnit XML reports into another folder. */
public class RunTests implements TestExecutionListener {
  /** A test may replace standard output. */
  private static final PrintStream OUTPUT = System.out;

  public static void main(String[] args) throws IOException {
    Path classes = Path.of(args[0]);
    Path reports = Path.of(args[1]);
    var selectors = DiscoverySelectors.selectClasspathRoots(Set.of(classes));
    var request = LauncherDiscoveryRequestBuilder.request().selectors(selectors).build();
    var report = new LegacyXmlReportGeneratingListener(reports, new PrintWriter(OUTPUT));
    var listener = new SummaryGeneratingListener();

    OUTPUT.println("@dojo started");
    LauncherFactory.create().execute(request, new RunTests(), report, listener);
    var summary = listener.getSummary();
    boolean hasFailed = summary.getTotalFailureCount() > 0;
    if (!hasFailed && summary.getTestsSucceededCount() == 0) {
      // The report would count a test factory that made no tests as a test that passed.
      try (var files = Files.list(reports)) {
        files.forEach(file -> file.toFile().delete());
      }
    }
    hasFailed |= reportIgnoredTests(classes);
    OUTPUT.println("@dojo finished");
    // A test may have left a thread running.
    System.exit(hasFailed ? 1 : 0);
  }

  /** JUnit passes over some tests without a word. Returns whether there are any. */
  private static boolean reportIgnoredTests(Path classes) {
    boolean found = false;
    for (Class<?> type :
        ReflectionSupport.findAllClassesInClasspathRoot(classes.toUri(), any -> true, any -> true)) {
      boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
      boolean isBase = Modifier.isAbstract(type.getModifiers());
      boolean lacksNested = isInner && !isBase && !type.isAnnotationPresent(Nested.class);
      for (Method method : type.getDeclaredMethods()) {
        boolean isHidden = (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) != 0;
        boolean returnsValue = method.getReturnType() != void.class;
        if (method.isAnnotationPresent(Test.class) && (lacksNested || isHidden || returnsValue)) {
          OUTPUT.println(type.getName() + "." + method.getName() + " never ran.");
          found = true;
        }
      }
    }
    if (found) {
      OUTPUT.println("A @Test is void, and neither private nor static. An inner class needs @Nested.");
    }
    return found;
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    if (test.getSource().orElse(null) instanceof MethodSource method) {
      OUTPUT.println("@dojo started " + method.getClassName() + "." + method.getMethodName());
    }
  }
}
