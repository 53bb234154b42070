#!/bin/sh
# Usage: embed.sh FOLDER FILE... [FOLDER FILE...]
# Prints the C source of the table in bingoctl/cli/builtin.h. Each FILE is named relative to the
# FOLDER before it.
set -eu

echo '#include "bingoctl/cli/builtin.h"'
n=0
rows=
for file in "$@"; do
    if [ -d "$file" ]; then
        root=$file
        continue
    fi
    echo "static const unsigned char file$((n += 1))[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    rows="$rows{\"${file#"$root"/}\", (const char *)file$n, sizeof file$n - 1},
"
done
printf 'const struct builtin builtins[] = {\n%s{0}};\n' "$rows"
