// Package npy reads and writes NumPy's .npy files, versions 1.0 to 3.0.
package npy

import (
	"fmt"
	"io"
	"math"
	"os"
	"slices"
)

const maxRank = 64 // As in NumPy 2.

// An Array is a dense array of any rank.
type Array struct {
	DType DType
	Shape []int64 // Empty for a scalar.
	Data  []byte  // Little-endian elements in C (row-major) order.
}

// ReadFile reads the array in a file. Its errors name the file.
func ReadFile(path string) (Array, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return Array{}, err
	}
	array, err := Decode(file)
	if err != nil {
		return Array{}, fmt.Errorf("%s: %w", path, err)
	}
	return array, nil
}

// Decode returns the array in the bytes of a file; like numpy.load, it ignores whatever follows the array.
// It never changes file, but Data is a slice of file unless the bytes had to be reordered.
func Decode(file []byte) (Array, error) {
	dict, data, err := splitFile(file)
	if err != nil {
		return Array{}, err
	}
	h, err := parseHeader(dict)
	if err != nil {
		return Array{}, err
	}
	size, err := byteSize(h.dtype, h.shape)
	if err != nil {
		return Array{}, err
	}
	if size > int64(len(data)) {
		return Array{}, fmt.Errorf("the file is truncated: %w", sizeError(h.dtype, h.shape, size, data))
	}
	data = data[:size:size]
	if h.fortran {
		data = fromFortranOrder(data, h.shape, h.dtype.Size)
	}
	if h.bigEndian {
		data = swapBytes(data, h.dtype.Size)
	}
	return Array{h.dtype, h.shape, data}, nil
}

// Write writes the bytes that numpy.save would write for a.
func Write(w io.Writer, a Array) error {
	if !a.DType.supported() {
		return fmt.Errorf("unsupported dtype %q", a.DType.descr())
	}
	size, err := byteSize(a.DType, a.Shape)
	if err != nil {
		return err
	}
	if size != int64(len(a.Data)) {
		return sizeError(a.DType, a.Shape, size, a.Data)
	}
	if _, err := w.Write(encodeHeader(a.DType, a.Shape)); err != nil {
		return err
	}
	_, err = w.Write(a.Data)
	return err
}

// byteSize returns the size of an array's data. Like NumPy, it refuses an empty array whose strides would overflow.
func byteSize(dtype DType, shape []int64) (int64, error) {
	if len(shape) > maxRank {
		return 0, rankError()
	}
	size := int64(dtype.Size)
	for _, dim := range shape {
		if dim < 0 {
			return 0, fmt.Errorf("shape %s has a negative dimension", tuple(shape))
		}
		if dim > math.MaxInt64/size {
			return 0, fmt.Errorf("shape %s is too large", tuple(shape))
		}
		size *= max(dim, 1)
	}
	if slices.Contains(shape, 0) {
		return 0, nil
	}
	return size, nil
}

func rankError() error { return fmt.Errorf("the shape has more than %d dimensions", maxRank) }

func sizeError(dtype DType, shape []int64, size int64, data []byte) error {
	return fmt.Errorf("%v of shape %s takes %d bytes, but there are %d", dtype, tuple(shape), size, len(data))
}

func swapBytes(data []byte, elementSize int) []byte {
	swapped := slices.Clone(data)
	for element := range slices.Chunk(swapped, elementSize) {
		slices.Reverse(element)
	}
	return swapped
}

// fromFortranOrder reorders elements so that the last index varies fastest, not the first.
func fromFortranOrder(data []byte, shape []int64, elementSize int) []byte {
	if len(shape) < 2 || len(data) == 0 {
		return data
	}
	return appendRowMajor(make([]byte, 0, len(data)), data, shape, elementSize, elementSize)
}

// appendRowMajor appends the slab at the start of src, whose first dimension steps by stride bytes.
func appendRowMajor(dst, src []byte, shape []int64, stride, elementSize int) []byte {
	length := int(shape[0])
	for i := range length {
		if slab := src[i*stride:]; len(shape) == 1 {
			dst = append(dst, slab[:elementSize]...)
		} else {
			dst = appendRowMajor(dst, slab, shape[1:], stride*length, elementSize)
		}
	}
	return dst
}
