#!/bin/sh
# pack.sh WASM: prints page.html with each @NAME@ line replaced by what it stands for. The modules
# stay as they are written: an import map names each by a data URL.
set -eu
wasm=$1
here=$(dirname "$0")

encode() {
    base64 | tr -d '\r\n'
}

print_import_map() {
    separator='{"imports": {'
    for module in "$here"/js/*.js; do
        name=fivefold/$(basename "$module")
        printf '%s\n"%s": "data:text/javascript;charset=utf-8;base64,' "$separator" "$name"
        printf '//# sourceURL=%s\n' "$name" | cat "$module" - | encode
        separator='",'
    done
    printf '"\n}}\n'
}

while IFS= read -r line; do
    case $line in
    *@STYLES@*) cat "$here"/*.css ;;
    *@MODULES@*) print_import_map ;;
    *@WORKER@*) cat "$here/js/worker.js" ;;
    *@WASM@*) encode <"$wasm" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$here/page.html"
