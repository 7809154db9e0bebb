/**
 * The probe for Java. The events are those of `trace.rs`. It is put at the end of the probed copy,
 * so it has no imports. As an enum it is static there, even in a source that has no class.
 */
enum Slide2048 implements Runnable {
    AT_THE_END;

    /** A larger collection is a queue of boards, and each is seen when it is taken out. */
    private static final int MOST_GRIDS = 12;
    private static final int MOST_SITES = 8192, LONGEST_LINE = 24;
    private static final int SAMPLE_EVERY = 85, TAIL = 3000, TAIL_CALLS = 100;
    private static final long NEXT_GRID = Long.MIN_VALUE;
    private static final java.io.File TRACE = new java.io.File("slide2048.trace");

    private static final StringBuilder events = new StringBuilder();
    private static final java.util.Map<String, long[]> reported = new java.util.HashMap<>();
    private static final java.util.Map<Class<?>, java.util.List<java.lang.reflect.Field>> fields =
            new java.util.HashMap<>();
    private static final long[] cells = new long[1 << 16];
    private static final int[] turns = new int[MOST_SITES + 1];
    private static int size, budget, mostTurns, mostCalls, search, searchDepth, sampled, passes, count, depth, searches;
    private static long reached, first, last;
    private static String followed, showing;
    private static boolean isStopped, isMuted;
    static boolean isClose;

    static {
        try (java.util.Scanner header = new java.util.Scanner(TRACE, "UTF-8")) {
            size = header.nextInt();
            budget = header.nextInt();
            first = header.nextLong();
            last = header.nextLong();
            mostTurns = header.nextInt();
            mostCalls = header.nextInt();
            search = header.nextInt();
            searchDepth = header.nextInt();
            sampled = header.nextInt();
            header.next();
            followed = header.next();
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(AT_THE_END));
    }

    private static boolean isOn() {
        return !isMuted && events.length() < budget;
    }

    @Override
    public void run() {
        if (isOn() && !isStopped) events.append(".\n");
        try (java.io.OutputStream file = new java.io.FileOutputStream(TRACE, true)) {
            file.write(events.toString().getBytes("UTF-8"));
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
    }

    private static void stop() {
        isStopped = true;
        System.exit(1);
    }

    /** The run is given up, after a close look at what it does next. */
    private static void giveUp(char event, int site) {
        if (last > 0) return;
        events.append(event).append(' ').append(site).append('\n');
        first = reached + 1;
        last = first + TAIL;
    }

    static void at(int site) {
        turns[site + 1] = 0;
        if (++reached == last) stop();
        if (site == sampled) isMuted = passes++ % SAMPLE_EVERY >= 2;
        isClose = first > 0 && reached >= first;
        if (isOn()) events.append(site).append('\n');
        if (isClose && mostCalls > 0) events.append(site).append(' ').append(depth).append('\n');
    }

    static void turn(int site) {
        if (++turns[site] == mostTurns) giveUp('@', site);
        at(site);
    }

    static boolean isTooDeep(int function) {
        return function == search && searches == searchDepth;
    }

    static void enter(int function, Object... arguments) {
        if (++depth == mostCalls) giveUp('^', function);
        if (mostCalls > 0 && depth > mostCalls + TAIL_CALLS) stop();
        if (function == search) searches++;
        if (!isOn()) return;
        events.append("> ").append(function);
        for (Object one : arguments) {
            String word = plain(one);
            if (word != null) events.append(' ').append(word.hashCode());
        }
        events.append('\n');
    }

    static void leave(int function) {
        depth--;
        if (function == search) searches--;
        if (isOn()) events.append("<\n");
    }

    /** A method of the program's own class is its code, which a probe must not run. */
    private static boolean isOwn(Object value) {
        return value.getClass().getClassLoader() == Slide2048.class.getClassLoader();
    }

    /** A number, a truth value or a short word, as text. Null for anything else. */
    private static String plain(Object value) {
        if (value instanceof Enum) return ((Enum<?>) value).name();
        if (value instanceof Character || value instanceof String) {
            return value.toString().matches("\\w{0,15}") ? "\"" + value + "\"" : null;
        }
        return (value instanceof Number || value instanceof Boolean) && !isOwn(value) ? value.toString() : null;
    }

    static void showing(int site, boolean isAfter) {
        showing = (isAfter ? "; " : ": ") + reached + " " + site + " ";
    }

    /** Shows a variable, or one of its fields if the name has a dot. */
    static void show(String name, Object value) {
        if (value == null || !(followed.equals("*") || followed.equals(name))) return;
        if (name.contains(".")) {
            Object owner = value;
            value = null;
            for (java.lang.reflect.Field field : fieldsOf(owner)) {
                if (name.endsWith("." + field.getName())) value = read(field, owner);
            }
        }
        String text = value == null || plain(value) != null ? plain(value) : line(value);
        if (text != null) events.append(showing).append(name).append(' ').append(text).append('\n');
    }

    /** A short line of plain values, or which row a board has. */
    private static String line(Object items) {
        if (length(items) > 1 && length(item(items, 1)) > 0) return "@" + System.identityHashCode(item(items, 1));
        if (items instanceof java.util.Collection && !isOwn(items)) {
            if (((java.util.Collection<?>) items).size() > LONGEST_LINE) return null;
            items = ((java.util.Collection<?>) items).toArray();
        }
        if (!items.getClass().isArray()) return null;
        java.util.List<String> words = new java.util.ArrayList<>();
        for (int index = 0; index < Math.min(LONGEST_LINE, java.lang.reflect.Array.getLength(items)); index++) {
            words.add(plain(java.lang.reflect.Array.get(items, index)));
        }
        return words.contains(null) ? null : words.toString();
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
        if (length(value) > 1 && length(item(value, 0)) > 0 && item(value, 0) == item(value, 1)) events.append(" shared");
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
        return items instanceof java.util.List && !isOwn(items) ? ((java.util.List<?>) items).size() : 0;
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
            if (!isOwn(value)) return fields.get(type);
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
