package ir

// A Mixed is a size, stride or offset that is either static or a value. Ops store a list of them as a dense array, with
// Dynamic where an operand takes over.
type Mixed struct {
	Static int64 // Dynamic if Value is set.
	Value  *Value
}

// MixedInt returns a static Mixed.
func MixedInt(n int64) Mixed { return Mixed{Static: n} }

// MixedValue returns a dynamic Mixed.
func MixedValue(v *Value) Mixed { return Mixed{Dynamic, v} }

// MixedInts returns a static Mixed for each number.
func MixedInts(numbers ...int64) []Mixed { return JoinMixed(numbers, nil) }

// Const returns the number, if m is static or its value is a constant.
func (m Mixed) Const() (int64, bool) {
	if m.Value != nil {
		return ConstInt64(m.Value)
	}
	return m.Static, true
}

// JoinMixed returns the list that an op stores as static and dynamic.
func JoinMixed(static []int64, dynamic []*Value) []Mixed {
	list := make([]Mixed, len(static))
	for i, n := range static {
		list[i].Static = n
		if n == Dynamic {
			list[i].Value, dynamic = dynamic[0], dynamic[1:]
		}
	}
	return list
}

// SplitMixed is the inverse of JoinMixed.
func SplitMixed(list []Mixed) (static []int64, dynamic []*Value) {
	static = make([]int64, len(list))
	for i, m := range list {
		static[i] = m.Static
		if m.Value != nil {
			static[i], dynamic = Dynamic, append(dynamic, m.Value)
		}
	}
	return static, dynamic
}
