# shellcheck shell=bash
# Bash completion for Fivefold's programs. Commands, options and their choices are read from
# --help, so they match the installed version.

# Prints the words that may follow the option $1, given the help text $2.
_fivefold_values() {
    case $1 in
    --rule | -rule) echo freestyle standard renju caro caro6 ;;
    --level) echo novice medium expert max ;;
    -*) awk -v option="$1" '$1 == option && $2 ~ /^[a-z|]+$/ { gsub(/[|]/, " ", $2); print $2 }' <<<"$2" ;;
    esac
}

_fivefold() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=("${COMP_WORDS[0]/#\~/$HOME}") help words
    if ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} == [a-z]* ]]; then
        command+=("${COMP_WORDS[1]}")
    fi
    if ((COMP_CWORD > 2)) && [[ ${COMP_WORDS[1]} == db ]]; then
        command+=("${COMP_WORDS[2]}")
    fi
    help=$("${command[@]}" --help 2>/dev/null </dev/null)
    if [[ $word == -* ]]; then
        words=$(grep -oE '(^  |, )--?[a-z][a-z0-9-]*' <<<"$help" | tr -d , | sort -u)
    elif ((COMP_CWORD > 1)) && [[ ${command[*]:1} != db ]]; then
        words=$(_fivefold_values "$previous" "$help")
    elif [[ ${command[0]} == *-match ]]; then
        words=$(sed -n -E '1,/^$/s/^ +fivefold-match ([a-z]+) .*/\1/p' <<<"$help")
    else
        words=$(sed -n -E '/^(Commands|Actions)/,/^$/s/^  ([a-z]+) .*/\1/p' <<<"$help")
    fi
    COMPREPLY=()
    while IFS= read -r word; do
        COMPREPLY+=("$word")
    done < <(compgen -W "$words" -- "$word")
}

complete -o default -F _fivefold fivefold pbrain-fivefold fivefold-match fivefold-train
