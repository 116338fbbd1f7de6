import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.tools.ExecFileLoader;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;

/**
 * "mutate METHODS FOLDER CLASS..." writes PIT's mutants there. "cover METHODS COUNTS CLASS..."
 * prints each line's coverage. METHODS is a pattern for CLASS.METHOD.
 */
final class Pit {
  private static final ClassloaderByteArraySource CLASSES =
      ClassloaderByteArraySource.fromContext();

  public static void main(String[] args) throws Exception {
    List<String> classes = List.of(args).subList(3, args.length);
    if (args[0].equals("mutate")) {
      mutate(args[1], Path.of(args[2]), classes);
    } else {
      cover(args[1], Path.of(args[2]), classes);
    }
  }

  private static void mutate(String methods, Path folder, List<String> classes) throws Exception {
    var mutater = new GregorMutater(CLASSES, any -> true, Mutator.fromStrings(List.of("STRONGER")));
    var list = new StringBuilder();
    int number = 0;
    for (String name : classes) {
      for (var mutation : mutater.findMutations(ClassName.fromString(name))) {
        if ((name + "." + mutation.getMethod()).matches(methods)) {
          Files.write(
              folder.resolve("" + number++), mutater.getMutation(mutation.getId()).getBytes());
          list.append(
              "%s\t%d\t%s\n".formatted(name, mutation.getLineNumber(), mutation.getDescription()));
        }
      }
    }
    Files.writeString(folder.resolve("list"), list);
  }

  private static void cover(String methods, Path counts, List<String> classes) throws Exception {
    var loader = new ExecFileLoader();
    loader.load(counts.toFile());
    for (String name : classes) {
      var builder = new CoverageBuilder();
      new Analyzer(loader.getExecutionDataStore(), builder)
          .analyzeClass(CLASSES.getBytes(name).orElseThrow(), name);
      for (var method : builder.getClasses().iterator().next().getMethods()) {
        if (!(name + "." + method.getName()).matches(methods)) {
          continue;
        }
        for (int line = method.getFirstLine(); line <= method.getLastLine(); line++) {
          ICounter branches = method.getLine(line).getBranchCounter();
          boolean missed = method.getLine(line).getStatus() == ICounter.NOT_COVERED;
          System.out.printf(
              "%s %d %b %d %d%n",
              name, line, missed, branches.getCoveredCount(), branches.getTotalCount());
        }
      }
    }
  }
}
