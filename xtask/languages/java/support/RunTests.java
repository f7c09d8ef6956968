package dojo;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Set;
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

  public static void main(String[] args) {
    var classes = DiscoverySelectors.selectClasspathRoots(Set.of(Path.of(args[0])));
    var request = LauncherDiscoveryRequestBuilder.request().selectors(classes).build();
    var report = new LegacyXmlReportGeneratingListener(Path.of(args[1]), new PrintWriter(OUTPUT));
    var summary = new SummaryGeneratingListener();

    OUTPUT.println("@dojo started");
    LauncherFactory.create().execute(request, new RunTests(), report, summary);
    OUTPUT.println("@dojo finished");
    // A test may have left a thread running.
    System.exit(summary.getSummary().getTotalFailureCount() == 0 ? 0 : 1);
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    if (test.getSource().orElse(null) instanceof MethodSource method) {
      OUTPUT.println("@dojo started " + method.getClassName() + "." + method.getMethodName());
    }
  }
}
