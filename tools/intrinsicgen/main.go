// Intrinsicgen lists the names of LLVM's intrinsics, for targets/llvmir to refuse any other.
//
//	intrinsicgen include/llvm/IR/IntrinsicImpl.inc intrinsic_names.gz
//
// The list is sorted, with a name on each line. That of an overloaded intrinsic, which types may follow, ends in a dot.
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
)

func main() {
	if err := generate(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "intrinsicgen:", err)
		os.Exit(1)
	}
}

func generate(args []string) error {
	if len(args) != 2 {
		return errors.New("expected the path of IntrinsicImpl.inc, and that of the output")
	}
	tables, err := os.ReadFile(args[0])
	if err != nil {
		return err
	}
	// Both tables count from 1. The second has a byte for eight intrinsics, and a bit for each that is overloaded.
	var names []string
	for _, m := range regexp.MustCompile(`(?m)^  "(llvm\.[\w.]+)\\0"$`).FindAllSubmatch(tables, -1) {
		names = append(names, string(m[1]))
	}
	_, overloaded, found := strings.Cut(string(tables), "OTable[] = {")
	overloaded, _, _ = strings.Cut(overloaded, "}")
	masks := strings.Split(overloaded, ",")
	if !found || len(masks) != len(names)/8+1 {
		return fmt.Errorf("%s does not have the tables of LLVM 22", args[0])
	}
	for i := range names {
		if strings.Contains(masks[(i+1)/8], fmt.Sprintf("(1<<%d)", (i+1)%8)) {
			names[i] += "."
		}
	}
	slices.Sort(names)
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write([]byte(strings.Join(names, "\n"))); err != nil {
		return err
	}
	return errors.Join(w.Close(), os.WriteFile(args[1], packed.Bytes(), 0o666))
}
