package llvmir

import (
	"compress/gzip"
	_ "embed"
	"io"
	"slices"
	"strings"
	"sync"
)

//go:generate sh -c "go run github.com/strata-compiler/strata/tools/intrinsicgen \"$DOLLAR(../../third_party/toolchain/install.sh)/include/llvm/IR/IntrinsicImpl.inc\" intrinsic_names.gz"

//go:embed intrinsic_names.gz
var packedIntrinsicNames string

var intrinsicNames struct {
	unpack sync.Once
	sorted []string
}

func unpackIntrinsicNames() {
	var text strings.Builder
	packed, err := gzip.NewReader(strings.NewReader(packedIntrinsicNames))
	if err == nil {
		_, err = io.Copy(&text, packed)
	}
	if err != nil {
		panic(err)
	}
	intrinsicNames.sorted = strings.Split(text.String(), "\n")
}

// isIntrinsic reports whether a name is that of an intrinsic of LLVM 22, or of an overloaded one and then some types.
func isIntrinsic(name string) bool {
	intrinsicNames.unpack.Do(unpackIntrinsicNames)
	has := func(entry string) bool {
		_, found := slices.BinarySearch(intrinsicNames.sorted, entry)
		return found
	}
	for i, c := range name {
		if c == '.' && has(name[:i+1]) {
			return true
		}
	}
	return has(name) || has(name+".")
}
