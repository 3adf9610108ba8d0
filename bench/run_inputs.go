package main

import (
	"fmt"
	"io"
	"strings"
)

const rowCount, rowLength, rowCores, matrixSize = 4096, 1024, 32, 512

// rowKernel runs a body for each row of x and y, giving each core a band of rows.
// In the body, ROW is the type of a row and ELEM that of an element.
func rowKernel(elem, body string) generator {
	load := func(name string) string {
		if !strings.Contains(body, "%"+name) {
			return ""
		}
		return strings.ReplaceAll(rowPointers+"%NAME = tt.load %NAME_row : POINTERS\n", "NAME", name)
	}
	text := fmt.Sprintf(rowLoop, rowCount/rowCores, rowLength, rowLength, load("x")+load("y")+strings.ReplaceAll(rowPointers, "NAME", "out")+body)
	text = strings.NewReplacer("POINTERS", "tensor<LENGTHx!tt.ptr<ELEM>>", "ROW", "tensor<LENGTHxELEM>").Replace(text)
	return func(w io.Writer) {
		_, _ = strings.NewReplacer("LENGTH", fmt.Sprint(rowLength), "ELEM", elem).WriteString(w, text)
	}
}

const rowLoop = `tt.func public @rows(%%x_ptr: !tt.ptr<ELEM>, %%y_ptr: !tt.ptr<ELEM>, %%out_ptr: !tt.ptr<ELEM>) {
%%rows = arith.constant %d : i32
%%length = arith.constant %d : i32
%%columns = tt.make_range {start = 0 : i32, end = %d : i32} : tensor<LENGTHxi32>
%%one = arith.constant 1 : i32
%%id = tt.get_program_id x : i32
%%first = arith.muli %%id, %%rows : i32
%%end = arith.addi %%first, %%rows : i32
scf.for %%i = %%first to %%end step %%one : i32 {
%%start = arith.muli %%i, %%length : i32
%s}
tt.return
}
`

const rowPointers = `%NAME_start = tt.addptr %NAME_ptr, %start : !tt.ptr<ELEM>, i32
%NAME_starts = tt.splat %NAME_start : !tt.ptr<ELEM> -> POINTERS
%NAME_row = tt.addptr %NAME_starts, %columns : POINTERS, tensor<LENGTHxi32>
`

const (
	storeRow       = "tt.store %out_row, %result : POINTERS\n"
	addBody        = "%result = arith.addf %x, %y : ROW\n" + storeRow
	expBody        = "%result = math.exp %x : ROW\n" + storeRow
	polynomialBody = "%a = arith.mulf %x, %y : ROW\n%b = arith.mulf %x, %x : ROW\n%result = arith.addf %a, %b : ROW\n" + storeRow
)

func reduction(result, combiner, operand string) string {
	return fmt.Sprintf(`%s = "tt.reduce"(%s) <{axis = 0 : i32}> ({
^bb0(%%left: ELEM, %%right: ELEM):
%%both = arith.%s %%left, %%right : ELEM
tt.reduce.return %%both : ELEM
}) : (ROW) -> ELEM
`, result, operand, combiner)
}

func reduceBody(combiner string) string {
	return reduction("%total", combiner, "%x") + "%at = tt.addptr %out_ptr, %i : !tt.ptr<ELEM>, i32\ntt.store %at, %total : !tt.ptr<ELEM>\n"
}

func softmaxBody() string {
	return reduction("%most", "maxnumf", "%x") + `%mosts = tt.splat %most : ELEM -> ROW
%shifted = arith.subf %x, %mosts : ROW
%e = math.exp %shifted : ROW
` + reduction("%sum", "addf", "%e") + `%sums = tt.splat %sum : ELEM -> ROW
%result = arith.divf %e, %sums : ROW
` + storeRow
}

// writeMatmul gives each program 64 rows of the product, in tiles of 64x64x64.
func writeMatmul(w io.Writer) {
	_, _ = strings.NewReplacer("SIZE", fmt.Sprint(matrixSize), "DESC", "!tt.tensordesc<64x64xf32>", "TILE", "tensor<64x64xf32>").WriteString(w, matmul)
}

const matmul = `tt.func public @matmul(%x_ptr: !tt.ptr<f32>, %y_ptr: !tt.ptr<f32>, %out_ptr: !tt.ptr<f32>) {
%c0 = arith.constant 0 : i32
%block = arith.constant 64 : i32
%n = arith.constant SIZE : i32
%stride = arith.constant SIZE : i64
%one = arith.constant 1 : i64
%zeros = arith.constant dense<0.0> : TILE
%x = tt.make_tensor_descriptor %x_ptr, [%n, %n], [%stride, %one] : <f32>, <64x64xf32>
%y = tt.make_tensor_descriptor %y_ptr, [%n, %n], [%stride, %one] : <f32>, <64x64xf32>
%out = tt.make_tensor_descriptor %out_ptr, [%n, %n], [%stride, %one] : <f32>, <64x64xf32>
%id = tt.get_program_id x : i32
%i = arith.muli %id, %block : i32
scf.for %j = %c0 to %n step %block : i32 {
  %total = scf.for %k = %c0 to %n step %block iter_args(%sum = %zeros) -> TILE : i32 {
    %a = tt.descriptor_load %x[%i, %k] : DESC -> TILE
    %b = tt.descriptor_load %y[%k, %j] : DESC -> TILE
    %next = tt.dot %a, %b, %sum : TILE * TILE -> TILE
    scf.yield %next : TILE
  }
  tt.descriptor_store %out[%i, %j], %total : DESC, TILE
}
tt.return
}
`
