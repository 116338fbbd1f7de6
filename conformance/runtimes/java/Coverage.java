import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jacoco.agent.rt.RT;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataReader;

/** JaCoCo's probes in the library, for `csvtrip fuzz`. The run script starts its agent. */
final class Coverage {
  static final boolean IS_ON = System.getenv("CSVTRIP_COVERAGE") != null;
  private static final Set<Long> reported = new HashSet<>();

  private Coverage() {}

  /** The probes that were hit since the last call, and never before. */
  static List<String> newFeatures() throws IOException {
    var features = new ArrayList<String>();
    byte[] hits = RT.getAgent().getExecutionData(true);
    var reader = new ExecutionDataReader(new ByteArrayInputStream(hits));
    reader.setSessionInfoVisitor(session -> {});
    reader.setExecutionDataVisitor(data -> addNew(data, features));
    reader.read();
    return features;
  }

  private static void addNew(ExecutionData data, List<String> features) {
    boolean[] probes = data.getProbes();
    for (int probe = 0; probe < probes.length; probe++) {
      if (probes[probe] && reported.add(data.getId() + probe)) {
        features.add(data.getName() + ":" + probe);
      }
    }
  }
}
