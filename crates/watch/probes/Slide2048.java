/**
 * The probe for Java. The events are those of `trace.rs`. It is put at the end of the probed copy,
 * so it has no imports.
 */
final class Slide2048 extends Thread {
    /** A larger collection is a queue of boards, and each is seen when it is taken out. */
    private static final int MOST_GRIDS = 12;
    private static final int DEEPEST = 10000;
    private static final long NEXT_GRID = Long.MIN_VALUE;
    private static final java.io.File TRACE = new java.io.File("slide2048.trace");

    private static final StringBuilder events = new StringBuilder();
    private static final java.util.Map<String, long[]> reported = new java.util.HashMap<>();
    private static final java.util.Map<Class<?>, java.util.List<java.lang.reflect.Field>> fields =
            new java.util.HashMap<>();
    private static final long[] cells = new long[1 << 16];
    private static int size, budget, count, depth, endless;

    static {
        try (java.io.BufferedReader file = new java.io.BufferedReader(new java.io.FileReader(TRACE))) {
            String[] words = file.readLine().split(" ");
            size = Integer.parseInt(words[0]);
            budget = Integer.parseInt(words[1]);
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
        Runtime.getRuntime().addShutdownHook(new Slide2048());
    }

    private static boolean isOn() {
        return events.length() < budget;
    }

    @Override
    public void run() {
        if (isOn() && depth <= DEEPEST) events.append(".\n");
        try (java.io.OutputStream file = new java.io.FileOutputStream(TRACE, true)) {
            file.write(events.toString().getBytes("UTF-8"));
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
    }

    static void at(int site) {
        if (isOn()) events.append(site).append('\n');
    }

    static void enter(int function, Object... arguments) {
        // The deepest calls may be of helpers. One further up is part of what never ends.
        if (++depth == DEEPEST - 100) endless = function;
        if (depth > DEEPEST) {
            events.append("^ ").append(endless).append('\n');
            System.exit(1);
        }
        if (!isOn()) return;
        events.append("> ").append(function);
        for (Object one : arguments) {
            if (one instanceof Enum) one = ((Enum<?>) one).name();
            if (one instanceof Comparable) events.append(' ').append(one.hashCode());
        }
        events.append('\n');
    }

    static void leave() {
        depth--;
        if (isOn()) events.append("<\n");
    }

    static void see(String key, Object value) {
        if (!isOn()) return;
        count = 0;
        find(value, 0);
        long[] last = reported.get(key);
        boolean same = count == (last == null ? 0 : last.length);
        for (int index = 0; same && index < count; index++) same = last[index] == cells[index];
        if (same) return;
        reported.put(key, java.util.Arrays.copyOf(cells, count));
        events.append("= ").append(key);
        for (int index = 0; index < count; index++) {
            if (cells[index] == NEXT_GRID) events.append(" |");
            else events.append(' ').append(cells[index]);
        }
        events.append('\n');
    }

    private static void find(Object value, int level) {
        if (value == null || level > 3 || count > cells.length / 2 || readGrid(value)) return;
        int length = length(value);
        for (int index = 0; index < length && length <= MOST_GRIDS; index++) {
            if (!(value instanceof int[])) find(item(value, index), level + 1);
        }
        for (java.lang.reflect.Field field : fieldsOf(value)) find(read(field, value), level + 1);
    }

    private static boolean readGrid(Object rows) {
        int start = count, side = Math.min(size + 1, length(rows));
        if (side < size) return false;
        cells[count++] = NEXT_GRID;
        boolean isRead = length(item(rows, 0)) > 0;
        if (isRead) {
            for (int row = 0; row < side; row++) side = Math.min(side, length(item(rows, row)));
            isRead = side >= size;
            for (int row = 0; isRead && row < side; row++) isRead = readCells(item(rows, row), side);
        } else {
            isRead = length(rows) == size * size && readCells(rows, size * size);
        }
        if (!isRead) count = start;
        return isRead;
    }

    private static boolean readCells(Object row, int length) {
        for (int index = 0; index < length; index++) {
            if (row instanceof int[]) {
                cells[count++] = ((int[]) row)[index];
                continue;
            }
            // A cell may be an object with a tile and a flag, and null where it is empty.
            Object cell = item(row, index), tile = cell == null ? (Object) 0 : cell;
            for (java.lang.reflect.Field field : fieldsOf(tile)) {
                if (!(tile instanceof Number)) tile = read(field, cell);
            }
            if (!(tile instanceof Number)) return false;
            cells[count++] = ((Number) tile).longValue();
        }
        return true;
    }

    private static int length(Object items) {
        if (items instanceof Object[]) return ((Object[]) items).length;
        if (items instanceof int[]) return ((int[]) items).length;
        if (items instanceof long[] || items instanceof short[]) return java.lang.reflect.Array.getLength(items);
        return items instanceof java.util.List ? ((java.util.List<?>) items).size() : 0;
    }

    private static Object item(Object items, int index) {
        if (items instanceof Object[]) return ((Object[]) items)[index];
        if (items instanceof int[]) return ((int[]) items)[index];
        if (items instanceof java.util.List) return ((java.util.List<?>) items).get(index);
        return java.lang.reflect.Array.get(items, index);
    }

    /** The fields of an object, if its class is the learner's. */
    private static java.util.List<java.lang.reflect.Field> fieldsOf(Object value) {
        Class<?> type = value.getClass();
        if (!fields.containsKey(type)) {
            fields.put(type, new java.util.ArrayList<>());
            if (type.getClassLoader() != Slide2048.class.getClassLoader()) return fields.get(type);
            for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                field.setAccessible(true);
                fields.get(type).add(field);
            }
        }
        return fields.get(type);
    }

    private static Object read(java.lang.reflect.Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException error) {
            throw new IllegalStateException(error);
        }
    }
}
