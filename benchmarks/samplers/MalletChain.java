import cc.mallet.topics.ParallelTopicModel;
import cc.mallet.topics.TopicAssignment;
import cc.mallet.topics.WorkerRunnable;
import cc.mallet.types.Alphabet;
import cc.mallet.types.FeatureSequence;
import cc.mallet.types.Instance;
import cc.mallet.types.InstanceList;
import cc.mallet.util.Randoms;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;

/**
 * Runs MALLET's sampler as ParallelTopicModel.estimate() does with one thread, pausing on request.
 *
 * <p>Arguments: words, topics, alpha per topic, beta, seed. Standard input, as 32-bit integers: the
 * number of documents, each one's length and words; the number of starting topics (0 for MALLET's
 * own) and those; then numbers of sweeps to run, ending with 0.
 * Each is answered with the sampling thread's CPU seconds so far and every token's topic.
 */
public class MalletChain {
  public static void main(String[] args) throws IOException {
    var in = new DataInputStream(new BufferedInputStream(System.in));
    var out = new DataOutputStream(new BufferedOutputStream(System.out));
    InstanceList documents = read(in, Integer.parseInt(args[0]));
    int topics = Integer.parseInt(args[1]);
    int seed = Integer.parseInt(args[4]);
    var model =
        new ParallelTopicModel(
            topics, topics * Double.parseDouble(args[2]), Double.parseDouble(args[3]));
    model.setRandomSeed(seed);

    var clock = ManagementFactory.getThreadMXBean();
    long start = clock.getCurrentThreadCpuTime();
    model.addInstances(documents);
    if (in.readInt() > 0) {
      for (TopicAssignment document : model.data) {
        int[] assigned = document.topicSequence.getFeatures();
        for (int i = 0; i < document.topicSequence.getLength(); i++) assigned[i] = in.readInt();
      }
      model.buildInitialTypeTopicCounts();
    }
    var worker =
        new WorkerRunnable(
            topics, model.alpha, model.alphaSum, model.beta, new Randoms(seed), model.data,
            model.typeTopicCounts, model.tokensPerTopic, 0, model.data.size());
    worker.makeOnlyThread();
    long spent = clock.getCurrentThreadCpuTime() - start;

    for (int sweeps = in.readInt(); sweeps > 0; sweeps = in.readInt()) {
      start = clock.getCurrentThreadCpuTime();
      for (int sweep = 0; sweep < sweeps; sweep++) worker.run();
      spent += clock.getCurrentThreadCpuTime() - start;
      out.writeDouble(spent / 1e9);
      for (TopicAssignment document : model.data) {
        int[] assigned = document.topicSequence.getFeatures();
        for (int i = 0; i < document.topicSequence.getLength(); i++) out.writeInt(assigned[i]);
      }
      out.flush();
    }
  }

  private static InstanceList read(DataInputStream in, int words) throws IOException {
    var alphabet = new Alphabet();
    for (int word = 0; word < words; word++) alphabet.lookupIndex(word);
    var documents = new InstanceList(alphabet, null);
    for (int left = in.readInt(); left > 0; left--) {
      int[] tokens = new int[in.readInt()];
      for (int i = 0; i < tokens.length; i++) tokens[i] = in.readInt();
      documents.add(new Instance(new FeatureSequence(alphabet, tokens), null, null, null));
    }
    return documents;
  }
}
