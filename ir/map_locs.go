package ir

// MapLocs replaces the location of root, and of every op and block argument inside it.
func MapLocs(root *Op, replace func(Loc) Loc) {
	root.SetLoc(replace(root.Loc()))
	for _, region := range root.Regions() {
		region.MapLocs(replace)
	}
}

// MapLocs replaces the location of every op and block argument in the region.
func (r *Region) MapLocs(replace func(Loc) Loc) {
	for block := range r.Blocks() {
		for _, arg := range block.args {
			arg.SetLoc(replace(arg.Loc()))
		}
		for op := range block.Ops() {
			MapLocs(op, replace)
		}
	}
}
