#!/bin/sh
# pack.sh WASM: prints page.html with each @NAME@ line replaced by what it stands for. The modules
# stay as they are written: an import map names each by a data URL.
# pack.sh --shared: prints the styles and the import map of shared/, for the head of another page.
set -eu
here=$(dirname "$0")

encode() {
    base64 | tr -d '\r\n'
}

print_import_map() {
    separator='{"imports": {'
    for module in "$@"; do
        name=fivefold/$(basename "$module")
        printf '%s\n"%s": "data:text/javascript;charset=utf-8;base64,' "$separator" "$name"
        printf '//# sourceURL=%s\n' "$name" | cat "$module" - | encode
        separator='",'
    done
    printf '"\n}}\n'
}

if [ "$1" = --shared ]; then
    printf '<style>\n%s\n</style>\n' "$(cat "$here"/shared/*.css)"
    printf '<script type="importmap">\n%s\n</script>\n' "$(print_import_map "$here"/shared/*.js)"
    exit
fi

while IFS= read -r line; do
    case $line in
    *@STYLES@*) cat "$here"/shared/*.css "$here"/*.css ;;
    *@MODULES@*) print_import_map "$here"/shared/*.js "$here"/js/*.js ;;
    *@WORKER@*) cat "$here/js/worker.js" ;;
    *@WASM@*) encode <"$1" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$here/page.html"
