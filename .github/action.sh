#!/usr/bin/env bash
# The steps of action.yml. Usage: action.sh locate | install | check
#
# The action's inputs arrive as INPUT_* variables, and are never read as shell code.
# This must run in bash 3.2, which macOS has. tests/cli/baseline/guide.rs runs it on a mock runner.
set -euo pipefail

folder=$RUNNER_TEMP/levelproof

set_output() {
    printf '%s=%s\n' "$1" "$2" >>"$GITHUB_OUTPUT"
}

# Annotates the run, and exits as levelproof does for bad input.
refuse() {
    echo "::error title=levelproof::$1"
    exit 2
}

# Says where the program goes and what its cache is called, and puts it on later steps' PATH.
locate() {
    # An action's checkout has no commit to ask for, and a tag can move, so the sources name the build.
    local sources
    sources=$(
        cd "$GITHUB_ACTION_PATH"
        find Cargo.toml Cargo.lock crates docs extensions src -type f -exec cksum {} + |
            LC_ALL=C sort | git hash-object --stdin
    )
    # A program that was built on one image may need a newer C library than another has.
    set_output key "levelproof-${ImageOS:-$RUNNER_OS}-$RUNNER_ARCH-$sources"
    set_output folder "$folder"
    echo "$folder/bin" >>"$GITHUB_PATH"
}

# Builds the program with no window, with the version of Rust that its manifest names.
install() {
    command -v rustup >/dev/null || refuse 'This runner has no rustup, which building levelproof needs.'
    local rust
    rust=$(sed -n 's/^rust-version = "\(.*\)".*/\1/p' "$GITHUB_ACTION_PATH/Cargo.toml")
    # A game that is written in Rust may set these for its own build.
    unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS CARGO_BUILD_TARGET RUSTC_WRAPPER
    rustup toolchain install "$rust" --profile minimal --no-self-update
    rustup run "$rust" cargo install --locked --no-default-features --force \
        --path "$GITHUB_ACTION_PATH" --target-dir "$folder-build" --root "$folder"
}

# Exits with levelproof's own code. If the check fails against a baseline, `picture` shows why.
check() {
    local target targets=()
    # `read` drops the blanks at each end of a line, and keeps those within it.
    while read -r target; do
        [[ -z $target ]] || targets+=("$target")
    done <<<"$(tr -d '\r' <<<"$INPUT_TARGETS")"
    # With no target, levelproof would check its built-in campaigns, and pass.
    ((${#targets[@]} > 0)) || refuse 'The input "targets" is empty. Name a file or a folder of levels.'
    cd -- "${INPUT_WORKING_DIRECTORY:-.}" 2>/dev/null || refuse 'The input "working-directory" names no folder.'

    local picture='' flags=(--format github)
    [[ -z $INPUT_TIME_LIMIT ]] || flags+=("--time-limit=$INPUT_TIME_LIMIT")
    [[ -z $INPUT_MEMORY_LIMIT ]] || flags+=("--memory-limit=$INPUT_MEMORY_LIMIT")
    [[ -z $INPUT_MARGIN ]] || flags+=("--margin=$INPUT_MARGIN")
    [[ -z $INPUT_GAME ]] || flags+=("--game=$INPUT_GAME")
    if [[ -n $INPUT_BASELINE ]]; then
        # A folder of its own, since one job may use the action twice.
        picture=$(mktemp -d "$RUNNER_TEMP/levelproof-picture.XXXXXX")/changes.png
        flags+=("--baseline=$INPUT_BASELINE" "--picture=$picture")
    fi

    local status=0
    "$folder/bin/levelproof" check "${flags[@]}" -- "${targets[@]}" || status=$?
    if ((status != 0)) && [[ -f $picture ]]; then
        set_output picture "$picture"
    fi
    exit "$status"
}

case ${1-} in
    locate) locate ;;
    install) install ;;
    check) check ;;
    *) echo 'Usage: action.sh locate | install | check' >&2 && exit 2 ;;
esac
