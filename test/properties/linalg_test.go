package properties

import (
	"testing"

	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
)

func checkLinalg(t *testing.T, onBuffers bool, pipelines ...string) {
	t.Helper()
	p := property{programs: 60, pipelines: pipelines, generate: func(w *writer) string { return linalgProgram(w, onBuffers) }}
	for i, size := range parameterSizes {
		p.arrays = append(p.arrays, interp.Random(ir.I32, []int64{int64(size), int64(size)}, uint64(i), -9, 9))
	}
	p.check(t)
}

func TestLinalgTiling(t *testing.T) {
	t.Parallel()
	for _, onBuffers := range []bool{false, true} {
		checkLinalg(t, onBuffers,
			"linalg-tile{tile-sizes=2,3,4,2}",
			"linalg-tile{tile-sizes=4,3 fuse=true},canonicalize",
			"linalg-tile{tile-sizes=0,2,3 fuse=true}",
			"linalg-tile{tile-sizes=4 fuse=true},linalg-tile{tile-sizes=3,2 fuse=true}",
			"linalg-tile{tile-sizes=5,5 ops=linalg.add},linalg-tile{tile-sizes=2,1 fuse=true ops=linalg.add}")
	}
}

func TestLinalgElementwiseFusion(t *testing.T) {
	t.Parallel()
	checkLinalg(t, false, "linalg-generalize-named-ops,linalg-fuse-elementwise-ops")
}
