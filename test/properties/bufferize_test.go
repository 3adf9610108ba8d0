package properties

import (
	"fmt"
	"testing"
)

func TestBufferizationKeepsResultsAndFreesEverything(t *testing.T) {
	for i, option := range []string{
		"", "analysis-heuristic=top-down", "analysis-heuristic=bottom-up-from-terminators", "analysis-heuristic=fuzzer",
		"function-boundary-type-conversion=identity-layout-map", "function-boundary-type-conversion=fully-dynamic-layout-map", "copy-before-write",
	} {
		t.Run(option, func(t *testing.T) {
			t.Parallel()
			bufferize := fmt.Sprintf("one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops %s}", option)
			p := property{
				programs: 30, numbers: [][]any{{0}, {1}, {2}, {3}}, pipelines: []string{bufferize},
				generate: func(w *writer) string { return reusingProgram(newWriter(w.seed*7 + i)) },
			}
			p.check(t)
			p.pipelines[0] += fmt.Sprintf(",buffer-deallocation-pipeline{private-function-dynamic-ownership=%t},convert-bufferization-to-memref", i%2 == 0)
			p.freesAll = true
			p.check(t)
		})
	}
}
