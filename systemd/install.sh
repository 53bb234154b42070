#!/bin/sh
# Usage: install.sh install|uninstall
#
# One list of files serves both, so that they cannot disagree. install.mk sets the variables.
set -eu

action=$1
share=$PREFIX/share

# put MODE SOURCE PATH
put() {
    if [ "$action" = install ]; then install -D -m "$1" "$2" "$DESTDIR$3"; else remove "$3"; fi
}

# link TARGET PATH
link() {
    if [ "$action" = install ]; then ln -sfn "$1" "$DESTDIR$2"; else remove "$2"; fi
}

remove() {
    rm -f "$DESTDIR$1"
}

# put_units SOURCE FOLDER
put_units() {
    # Escaped first for systemd and then for sed.
    escaped=$(printf '%s\n' "$PREFIX" | sed 's/[\\"]/\\&/g; s/%/%%/g; s/[\\&|]/\\&/g')
    for unit in "$1"/*; do
        put 644 "$unit" "$2/${unit##*/}"
        [ "$action" != install ] ||
            sed -i "s|^ExecStart=\"/usr/|ExecStart=\"$escaped/|" "$DESTDIR$2/${unit##*/}"
    done
}

# The session's PATH may lack the prefix, so the entry names the program in full.
put_menu_entry() {
    entry=$share/applications/bingo.desktop
    put 644 systemd/bingo.desktop "$entry"
    put 644 bingoctl/pages/shared/icon.svg "$share/icons/hicolor/scalable/apps/bingo.svg"
    [ "$action" = install ] || return 0
    # Escaped for the entry's quotes, for its strings, and then for sed.
    escaped=$(printf '%s\n' "$PREFIX" | sed 's/[\\"`$]/\\&/g; s/\\/&&/g; s/%/%%/g; s/[\\&|]/\\&/g')
    sed -i "s|^Exec=bingo |Exec=\"$escaped/bin/bingo\" |" "$DESTDIR$entry"
}

put_catalogs() {
    if [ "$action" = install ]; then from=$BUILD/share; else from=$DESTDIR$share; fi
    for catalog in "$from"/locale/*/LC_MESSAGES/bingo.mo; do
        [ ! -f "$catalog" ] || put 644 "$catalog" "$share${catalog#"$from"}"
    done
}

case $PREFIX in
/* | '') ;;
*) echo "PREFIX must begin with a slash, and is \"$PREFIX\"" >&2 && exit 1 ;;
esac

put 755 "$BUILD/bin/bingod" "$PREFIX/bin/bingod"
put 755 "$BUILD/bin/bingoctl" "$PREFIX/bin/bingoctl"
link bingoctl "$PREFIX/bin/bingo"
put 644 proto/bingo.proto "$share/bingo/bingo.proto"
put 644 systemd/nginx.conf "$share/bingo/nginx.conf"
put_catalogs
put_menu_entry

put 644 "$BUILD/manual/bingo.1" "$share/man/man1/bingo.1"
link bingo.1 "$share/man/man1/bingoctl.1"
put 644 "$BUILD/manual/bingo-input.5" "$share/man/man5/bingo-input.5"
put 644 "$BUILD/manual/bingo-json.7" "$share/man/man7/bingo-json.7"
put 644 "$BUILD/manual/bingod.8" "$share/man/man8/bingod.8"
for page in docs/*.md docs/images/*; do
    put 644 "$page" "$share/doc/bingo/${page#docs/}"
done

put 644 "$BUILD/manual/bingo.bash" "$share/bash-completion/completions/bingo"
put 644 "$BUILD/manual/bingo.fish" "$share/fish/vendor_completions.d/bingo.fish"
put 644 "$BUILD/manual/bingo.zsh" "$ZSH_DIR/_bingo"
for name in bingoctl bingod; do
    link bingo "$share/bash-completion/completions/$name"
    link bingo.fish "$share/fish/vendor_completions.d/$name.fish"
done

# A daemon that was built without libsystemd cannot take a socket from systemd.
if [ -n "$SYSTEMD" ] || [ "$action" = uninstall ]; then
    put_units systemd/system "$SYSTEM_UNIT_DIR"
    put_units systemd/user "$USER_UNIT_DIR"
    put 644 systemd/sysusers.conf "$PREFIX/lib/sysusers.d/bingo.conf"
fi

if [ "$action" = uninstall ]; then
    for folder in bingo doc/bingo/images doc/bingo; do
        rmdir "$DESTDIR$share/$folder" 2>/dev/null || true
    done
fi
