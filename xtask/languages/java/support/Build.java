import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Compiles the library with its {@code tests} or its {@code driver}, and writes the arguments that
 * run the result. It is quicker than Maven, which is asked only for the dependencies.
 */
public class Build {
  private static final Path BUILD = Path.of(".dojo/build");
  private static final Path POM = Path.of("pom.xml");

  /** Where Debian and Ubuntu install JUnit 5. */
  private static final Path SYSTEM_JARS = Path.of("/usr/share/java");

  private static final String JUNIT_JAR =
      "(junit-jupiter-(api|engine|params)|junit-platform-(commons|engine|launcher|reporting)"
          + "|opentest4j(-reporting-(events|schema))?|apiguardian-api|univocity-parsers)\\.jar";

  public static void main(String[] args) throws IOException, InterruptedException {
    String part = args[0];
    Path classes = BUILD.resolve(part);
    // The class of a source that has been deleted must not stay.
    for (Path old : below(classes).stream().sorted(Comparator.reverseOrder()).toList()) {
      Files.delete(old);
    }
    Files.createDirectories(classes);

    var classPath = new ArrayList<>(List.of(classes.toString(), "src/main/resources"));
    classPath.addAll(filesIn("lib", ".jar"));
    var sources = filesIn("src/main/java", ".java");
    if (part.equals("tests")) {
      classPath.add("src/test/resources");
      classPath.addAll(testJars());
      sources.addAll(filesIn("src/test/java", ".java"));
      sources.add(".dojo/support/RunTests.java");
    } else {
      if (needsMoreThanJunit()) classPath.add(askMaven());
      sources.addAll(filesIn("driver", ".java"));
    }

    String path = String.join(File.pathSeparator, classPath);
    String quotedPath = '"' + path.replace('\\', '/') + '"';
    var javaArgs = List.of("-ea", "-XX:TieredStopAtLevel=1", "-cp", quotedPath);
    // Java reads a file of arguments in the system's encoding.
    var encoding = Charset.forName(System.getProperty("native.encoding"));
    Files.write(BUILD.resolve(part + ".args"), javaArgs, encoding);

    var options = new ArrayList<>(List.of("-encoding", "UTF-8", "-nowarn", "-proc:none", "-g"));
    options.addAll(List.of("-d", classes.toString(), "-cp", path));
    options.addAll(sources);
    var compiler = ToolProvider.getSystemJavaCompiler();
    System.exit(compiler.run(null, null, null, options.toArray(String[]::new)));
  }

  private static List<String> testJars() throws IOException, InterruptedException {
    if (needsMoreThanJunit()) return List.of(askMaven());
    if (filesIn("lib", ".jar").stream().anyMatch(jar -> jar.contains("junit-platform"))) {
      return List.of();
    }
    if (!Files.exists(SYSTEM_JARS.resolve("junit-jupiter-api.jar"))) return List.of(askMaven());
    return below(SYSTEM_JARS).stream()
        .filter(jar -> jar.getFileName().toString().matches(JUNIT_JAR))
        .map(Path::toString)
        .toList();
  }

  private static boolean needsMoreThanJunit() throws IOException {
    String pom = Files.exists(POM) ? Files.readString(POM) : "";
    var dependencies = Pattern.compile("(?s)<dependency>.*?</dependency>").matcher(pom).results();
    return dependencies.anyMatch(dependency -> !dependency.group().contains(">org.junit."));
  }

  /** The class path of the dependencies. The answer is kept until pom.xml changes. */
  private static String askMaven() throws IOException, InterruptedException {
    String pom = Files.exists(POM) ? Files.readString(POM) : "";
    Path answer = BUILD.resolve("class-path-" + Integer.toHexString(pom.hashCode()));
    if (!Files.exists(answer)) {
      var maven = new ArrayList<>(List.of(File.separatorChar == '/' ? "mvn" : "mvn.cmd"));
      maven.addAll(List.of("--batch-mode", "--quiet", "dependency:build-classpath"));
      maven.add("-Dmdep.outputFile=" + answer);
      try {
        new ProcessBuilder(maven).inheritIO().start().waitFor();
      } catch (IOException notInstalled) {
        System.out.println(notInstalled.getMessage());
      }
    }
    if (!Files.exists(answer)) {
      System.out.println(
          "@dojo problem Maven could not fetch JUnit 5 or another dependency. Install Maven and"
              + " connect to a network, or put junit-platform-console-standalone's jar in lib/");
      System.exit(1);
    }
    return Files.readString(answer).strip();
  }

  private static List<String> filesIn(String folder, String ending) throws IOException {
    var names = new ArrayList<String>();
    for (Path path : below(Path.of(folder))) {
      // An editor may leave a hidden file beside the one that is open.
      boolean isHidden = path.getFileName().toString().startsWith(".");
      if (path.toString().endsWith(ending) && !isHidden) names.add(path.toString());
    }
    return names;
  }

  private static List<Path> below(Path folder) throws IOException {
    if (!Files.exists(folder)) return List.of();
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.sorted().toList();
    }
  }
}
