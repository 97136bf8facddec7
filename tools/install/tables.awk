# Reads the tables OPTIONS and COMMANDS from the first file, the command's preprocessed C. It sets:
#
#   option[1..options]     the enumerators, in order; flag, value and help are indexed by them
#   common[o]              whether every command takes option o
#   command[1..commands]   the names; synopsis, summary, own and most are indexed by them

function fail(message) {
    print "tools/install: " message | "cat >&2"
    exit 2
}

function takes(name, o) {
    return common[o] || index(own[name] " ", " " o " ")
}

function end_row(    name) {
    if (table == "OPTIONS") {
        flag[label] = text[1]
        value[label] = text[2]
        help[label] = text[3]
    } else {
        name = command[++commands] = text[1]
        synopsis[name] = text[2]
        summary[name] = text[3]
        own[name] = words[4]
        most[name] = words[6]
    }
    if (text[1] == "" || text[3] == "")
        fail("a row of " table " lacks its name or its description")
}

function unquote(literal,    plain, at) {
    literal = substr(literal, 2, length(literal) - 2)
    for (plain = ""; (at = index(literal, "\\")); literal = substr(literal, at + 2))
        plain = plain substr(literal, 1, at - 1) \
            (substr(literal, at + 1, 1) == "n" ? " " : substr(literal, at + 1, 1))
    return plain literal
}

# A field of a row is gathered as its strings, in text, and as its other words.
function take(token) {
    if (token == "{") {
        if (++depth == 2) {
            field = 1
            split("", text)
            split("", words)
        }
    } else if (token == "}") {
        if (--depth == 1)
            end_row()
        else if (depth == 0)
            table = ""
    } else if (depth == 1 && token ~ /^OPT_/) {
        label = token
        if (table == "enum" && token != "OPT_COUNT" && !(token in common)) {
            option[++options] = token
            common[token] = shared = shared || token == "OPT_THREADS"
        }
    } else if (depth == 2 && token == ",") {
        field++
    } else if (depth == 2 && token ~ /^"/) {
        text[field] = text[field] unquote(token)
    } else if (depth == 2) {
        words[field] = words[field] " " token
    }
}

FNR == NR {
    line = $0
    if (match(line, /enum cli_option \{|(OPTIONS|COMMANDS)\[[A-Z_]*\] = \{/)) {
        table = substr(line, RSTART)
        sub(/[ \[].*/, "", table)
        line = substr(line, RSTART + RLENGTH - 1)
    }
    while (table != "" && match(line, /"([^"\\]|\\.)*"|[A-Za-z0-9_]+|[{},]/)) {
        token = substr(line, RSTART, RLENGTH)
        line = substr(line, RSTART + RLENGTH)
        take(token)
    }
    next
}

FNR == 1 {
    if (!commands || !shared)
        fail("the tables of cli/arguments.c and cli/main.c were not found")
    for (k = 1; k <= options; k++)
        if (flag[option[k]] == "")
            fail(option[k] " has no row in OPTIONS")
}
