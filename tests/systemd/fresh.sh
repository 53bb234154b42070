#!/bin/sh
# Usage: fresh.sh FOLDER SUITE
#
# Follows the README and docs/service.md on a new Debian that has make and nothing else. Then the
# desk that each way of installing gave plays the sample night, for an ordinary user.
# It runs in namespaces of its own, so that its mounts and processes end with it.
set -eu

folder=$1
suite=$2
clone=$folder/clone
package=$folder/package

# inside ROOT COMMAND
inside() {
    env -i HOME=/root PATH=/usr/local/bin:/usr/bin:/usr/sbin DEBIAN_FRONTEND=noninteractive \
        chroot "$1" sh -ec "$2"
}

play_sample_night() {
    inside "$1" 'useradd --create-home ana'
    inside "$1" "su - ana -c 'timeout 900 bingo desk --json --no-open --listen 127.0.0.1:0'" |
        node tests/browser/sample_night.js
}

rm -rf --one-file-system "$folder"
mkdir -p "$folder"
# shellcheck disable=SC2086 # several words, or none
debootstrap --variant=minbase --include=make ${DEBOOTSTRAP_FLAGS-} "$suite" "$clone" ${MIRROR-}
printf '#!/bin/sh\nexit 101\n' >"$clone/usr/sbin/policy-rc.d"
chmod +x "$clone/usr/sbin/policy-rc.d"
cp -a "$clone" "$package"
for root in "$clone" "$package"; do
    mount --rbind /dev "$root/dev"
    mount -t proc proc "$root/proc"
done

git clone --quiet . "$clone/root/bingo"
inside "$clone" 'cd ~/bingo; yes "" | make run' | tee "$folder/run.log"
grep -q '^Winner 3: card # ' "$folder/run.log"
inside "$clone" 'cd ~/bingo; make test; make deb; make install'
cp "$clone"/root/bingo/build/bingo_*.deb "$package/tmp/bingo.deb"
rm -r "$clone/root/bingo"
play_sample_night "$clone"

inside "$package" 'apt-get update -qq; apt-get install -y -qq /tmp/bingo.deb'
play_sample_night "$package"
echo "All checks passed"
