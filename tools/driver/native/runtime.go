package native

import (
	"bytes"
	_ "embed"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"

	"github.com/strata-compiler/strata/conversions/vectortollvm"
	"github.com/strata-compiler/strata/ir"
)

//go:embed runtime.ll
var runtimeText string

// elementPrinters has the size of each type that the printers of memrefs are named after. runtime.ll has a @show for each.
var elementPrinters = [...]struct {
	name string
	size int
}{{"I8", 1}, {"I16", 2}, {"I32", 4}, {"I64", 8}, {"Ind", 8}, {"F16", 2}, {"BF16", 2}, {"F32", 4}, {"F64", 8}, {"C32", 8}, {"C64", 16}}

// runtimeFor returns the run-time library as LLVM IR. Of the large families of functions, it has only those declared.
func runtimeFor(declared map[string]*ir.Op) []byte {
	text := bytes.NewBufferString(runtimeText)
	family := regexp.MustCompile(`^(_mlir_ciface_)?printMemref(Shape)?(?:(\d)d)?(\w+)$`)
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		m := family.FindStringSubmatch(name)
		for _, elem := range elementPrinters {
			if m != nil && m[4] == elem.name {
				show := "@show" + elem.name
				if m[2] != "" {
					show = "null"
				}
				writeMemRefPrinter(text, name, m[1] != "", m[3], fmt.Sprintf("i64 %d, ptr %s", elem.size, show))
			}
		}
	}
	if declared["printApFloat"] != nil {
		writeSmallFloatPrinter(text)
	}
	return text.Bytes()
}

// writeMemRefPrinter defines a printer of memrefs of one rank or, if that is empty, of any.
func writeMemRefPrinter(text *bytes.Buffer, name string, byAddress bool, rank, elem string) {
	params, unpack, title := "i64 %rank, ptr %descriptor", "", "@unranked"
	switch {
	case rank != "" && !byAddress:
		return
	case rank != "":
		params, unpack, title = "ptr %descriptor", "%rank = add i64 0, "+rank, "@ranked"
	case byAddress:
		params, unpack = "ptr %memref", "%pair = load %pair, ptr %memref\n%rank = extractvalue %pair %pair, 0\n%descriptor = extractvalue %pair %pair, 1"
	}
	fmt.Fprintf(text, "define void @%s(%s) {\n%s\ncall void @showMemRef(ptr %s, i64 %%rank, ptr %%descriptor, %s)\nret void\n}\n", name, params, unpack, title, elem)
}

// writeSmallFloatPrinter defines printApFloat, with a table of every value of each format.
func writeSmallFloatPrinter(text *bytes.Buffer) {
	const values = 256
	var table [][values]float64
	for _, small := range vectortollvm.SmallFloats {
		table = append(table, make([][values]float64, max(0, int(small.Number)+1-len(table)))...)
		for bits := range 1 << small.Format.Width() {
			table[small.Number][bits] = small.Format.Decode(uint64(bits))
		}
	}
	fmt.Fprintf(text, "@smallFloats = private constant [%d x i64] [", len(table)*values)
	separator := ""
	for i := range table {
		for _, x := range &table[i] {
			fmt.Fprintf(text, "%si64 %d", separator, int64(math.Float64bits(x)))
			separator = ", "
		}
	}
	text.WriteString(`]
define void @printApFloat(i32 %format, i64 %bits) {
  %entry = getelementptr [256 x double], ptr @smallFloats, i32 %format, i64 %bits
  call void @showF64(ptr %entry)
  ret void
}
`)
}
