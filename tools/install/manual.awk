# After tables.awk: copies the second file, a template, and fills in its @NAME@ lines.

function replace(text, old, new,    done, at) {
    for (done = ""; (at = index(text, old)); text = substr(text, at + length(old)))
        done = done substr(text, 1, at - 1) new
    return done text
}

# What completes an option's value: algorithms, files, nothing, or a list of words.
function values(o,    list) {
    if (flag[o] == "--alg")
        return "algorithms"
    if (match(help[o], /^[a-z0-9]+(, [a-z0-9]+)+ or [a-z0-9]+/)) {
        list = substr(help[o], 1, RLENGTH)
        return replace(replace(list, ",", ""), " or ", " ")
    }
    return value[o] ~ /^(N|FD|INDEX|COUNT|NAME|TEXT|HASH)$/ ? "nothing" : "files"
}

function operands(name) {
    return most[name] == " 0" ? "nothing" : synopsis[name] ~ /^\[?NAME/ ? "algorithms" : "files"
}

function roff(text) {
    return "\\&" replace(replace(replace(text, "\\", "\\e"), "-", "\\-"), "`", "\"")
}

function man_option(o) {
    print ".TP\n\\fB" roff(flag[o]) "\\fR" (value[o] == "" ? "" : " \\fI" roff(value[o]) "\\fR")
    print roff(help[o])
}

function man_synopsis(name) {
    print ".SY \"hashgrove " name "\"\n" roff(synopsis[name]) "\n.YS"
}

function man_command(name,    k) {
    print ".SS " name "\n" roff(summary[name])
    for (k = 1; k <= options; k++)
        if (takes(name, option[k]) && !common[option[k]])
            man_option(option[k])
}

function bash_command(name,    k, flags) {
    for (k = 1; k <= options; k++)
        if (takes(name, option[k]))
            flags = flags " " flag[option[k]]
    print "    " name ") kind=" operands(name) " flags='" substr(flags, 2) "' ;;"
}

function bash_option(o) {
    if (value[o] != "")
        print "    " flag[o] ") kind='" values(o) "' flags= ;;"
}

function zsh_quote(text) {
    return "'" replace(text, "'", "'\\''") "'"
}

function zsh_action(kind) {
    return kind == "files" ? "_files" : kind == "nothing" ? " " : \
        kind == "algorithms" ? "_hashgrove_algorithms" : "(" kind ")"
}

function zsh_command(name,    k, o, spec) {
    print "    " name ") _arguments -S \\"
    for (k = 1; k <= options; k++) {
        if (!takes(name, o = option[k]))
            continue
        spec = "[" replace(replace(help[o], "\\", "\\\\"), "]", "\\]") "]"
        spec = value[o] == "" ? spec : "=" spec ":" value[o] ":" zsh_action(values(o))
        print "        " zsh_quote(flag[o] spec) " \\"
    }
    if (operands(name) != "nothing")
        print "        " zsh_quote("*:argument:" zsh_action(operands(name))) " \\"
    print "        ;;"
}

function fish_quote(text) {
    return "'" replace(replace(text, "\\", "\\\\"), "'", "\\'") "'"
}

function fish_values(kind) {
    return kind == "files" ? " -F" : kind == "nothing" ? " -f" : \
        " -f -a " fish_quote(kind == "algorithms" ? "(__hashgrove_algorithms)" : kind)
}

function fish_command(name,    k, o, start) {
    print "complete -c hashgrove -n '__hashgrove_in \"\" help' -a " name " -d " fish_quote(summary[name])
    start = "complete -c hashgrove -n '__hashgrove_in " name "'"
    print start fish_values(operands(name))
    for (k = 1; k <= options; k++)
        if (takes(name, o = option[k]))
            print start (flag[o] ~ /^--/ ? " -l " substr(flag[o], 3) : " -o " substr(flag[o], 2)) \
                (value[o] == "" ? "" : " -r" fish_values(values(o))) " -d " fish_quote(help[o])
}

/^@[A-Z_]+@$/ {
    for (n = 1; n <= commands; n++) {
        if ($0 == "@MAN_SYNOPSIS@") man_synopsis(command[n])
        if ($0 == "@MAN_COMMANDS@") man_command(command[n])
        if ($0 == "@BASH_NAMES@") print "        " command[n]
        if ($0 == "@BASH_COMMANDS@") bash_command(command[n])
        if ($0 == "@ZSH_NAMES@") print "        " zsh_quote(command[n] ":" summary[command[n]])
        if ($0 == "@ZSH_COMMANDS@") zsh_command(command[n])
        if ($0 == "@FISH_COMMANDS@") fish_command(command[n])
    }
    for (n = 1; n <= options; n++) {
        if ($0 == "@MAN_OPTIONS@" && common[option[n]]) man_option(option[n])
        if ($0 == "@BASH_OPTIONS@") bash_option(option[n])
    }
    next
}

{ print replace($0, "@VERSION@", version) }
