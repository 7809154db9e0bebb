package slide2048;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Runs one program on many boards. `process/warm.rs` has the protocol.
 *
 * <p>Each board gets a new class loader, and so new static fields. This process ends if a program
 * could change anything else that lasts, or leaves a thread behind.
 */
public final class Warm extends ClassLoader implements Runnable, Thread.UncaughtExceptionHandler {
    private static final int LONGEST_OUTPUT = 2 << 20;
    private static final Pattern HARMLESS_CLASS = Pattern.compile(
            "java/(lang/(invoke/|runtime/|annotation/)?|util/(function/|stream/|regex/|concurrent/(atomic/)?)?"
            + "|io/|math/|text/|nio/charset/)[\\w$]+|java/awt/Point");
    private static final Pattern LASTING = Pattern.compile(
            "java/io/FileDescriptor|java/lang/(Runtime|Process.*|ClassLoader|Module.*)|forName"
            + "|(set|clear)Propert.*|getProperties|setDefault.*|setSecurityManager|console|.*Virtual.*");

    private static final Map<String, byte[]> classFiles = new HashMap<>();
    private static File folder;
    private static String mainClass;
    private static volatile Warm current;

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private int written;
    /** It is set once, when a process would have ended. */
    private String reply;

    private Warm() {
        super(null);
    }

    /** The arguments are the folder of the classes, the main class and the input files. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = System.out;
        folder = new File(arguments[0]);
        mainClass = arguments[1];
        for (String request; (request = requests.readLine()) != null; replies.flush()) {
            byte[] board = request.replace('/', '\n').getBytes("UTF-8");
            for (int index = 2; index < arguments.length; index++) {
                try (OutputStream file = new FileOutputStream(arguments[index])) {
                    file.write(board);
                }
            }
            replies.print((board.length == 0 ? "=" : new Warm().answer(board)).concat("\n"));
        }
    }

    /** A program's calls of `System.exit` come here. */
    public static void exit(int status) {
        current.end(status == 0);
        throw new Error();
    }

    private String answer(byte[] board) throws InterruptedException {
        current = this;
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(board)));
        System.setOut(stream(output));
        System.setErr(stream(new ByteArrayOutputStream()));
        Thread.setDefaultUncaughtExceptionHandler(this);
        Thread main = new Thread(this, "main");
        main.setContextClassLoader(this);
        main.start();
        for (Thread next = main; next != null; next = anotherThread()) {
            if (next.isDaemon()) Runtime.getRuntime().halt(0);
            next.join();
        }
        end(true);
        return reply;
    }

    private static Thread anotherThread() {
        Thread[] two = new Thread[2];
        Thread.enumerate(two);
        return two[0] == Thread.currentThread() ? two[1] : two[0];
    }

    /** It holds back what the real stream would. */
    private PrintStream stream(final ByteArrayOutputStream kept) {
        OutputStream file = new OutputStream() {
            @Override
            public void write(int one) {
                if (++written > LONGEST_OUTPUT) Runtime.getRuntime().halt(0);
                kept.write(one);
            }
        };
        return new PrintStream(new BufferedOutputStream(file, 128), true);
    }

    private synchronized void end(boolean isClean) {
        if (reply != null) return;
        StringBuilder hex = new StringBuilder("=");
        for (byte one : output.toByteArray()) {
            hex.append(Character.forDigit(one >> 4 & 15, 16)).append(Character.forDigit(one & 15, 16));
        }
        reply = isClean ? hex.toString() : "?";
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        end(false);
    }

    @Override
    public void run() {
        try {
            Method main = loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            if (main.getReturnType() != void.class) throw new InvocationTargetException(null);
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException error) {
            end(false);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Warm.class.getName())) return Warm.class;
        try {
            if (!classFiles.containsKey(name)) classFiles.put(name, adapted(fileOf(name)));
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
        byte[] bytes = classFiles.get(name);
        return defineClass(name, bytes, 0, bytes.length);
    }

    private static File fileOf(String name) {
        return new File(folder, name.replace('.', '/').concat(".class"));
    }

    /** A class file whose `System.exit` is ours. See "The Constant Pool" in the JVM Specification. */
    private static byte[] adapted(File file) throws IOException {
        final int text = 1, wide = 5, wider = 6, type = 7, method = 10, firstEntry = 10;
        final int[] sizes = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        byte[] bytes = Files.readAllBytes(file.toPath());
        int count = number(bytes, firstEntry - 2), end = firstEntry;
        // Where each entry is, after its tag.
        int[] at = new int[count];
        String[] texts = new String[count];
        for (int index = 1; index < count; index++) {
            int tag = bytes[end];
            at[index] = end + 1;
            end += 1 + (tag == text ? 2 + number(bytes, end + 1) : sizes[tag]);
            if (tag == wide || tag == wider) index++;
            if (tag != text) continue;
            texts[index] = new DataInputStream(new ByteArrayInputStream(bytes, at[index], end)).readUTF();
            if (LASTING.matcher(texts[index]).matches()) Runtime.getRuntime().halt(0);
        }
        for (int start : at) {
            int tag = start == 0 ? 0 : bytes[start - 1];
            if (tag == type) {
                String name = texts[number(bytes, start)];
                boolean isOwn = name.startsWith("[") || fileOf(name).isFile();
                if (!isOwn && !HARMLESS_CLASS.matcher(name).matches()) Runtime.getRuntime().halt(0);
            } else if (tag == method
                    && texts[number(bytes, at[number(bytes, start)])].equals("java/lang/System")
                    && texts[number(bytes, at[number(bytes, start + 2)])].equals("exit")) {
                bytes[start] = (byte) ((count + 1) >> 8);
                bytes[start + 1] = (byte) (count + 1);
            }
        }
        ByteArrayOutputStream result = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(result);
        out.write(bytes, 0, firstEntry - 2);
        out.writeShort(count + 2);
        out.write(bytes, firstEntry, end - firstEntry);
        out.writeByte(text);
        out.writeUTF("slide2048/Warm");
        out.writeByte(type);
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return result.toByteArray();
    }

    private static int number(byte[] bytes, int at) {
        return (bytes[at] & 255) << 8 | bytes[at + 1] & 255;
    }
}
