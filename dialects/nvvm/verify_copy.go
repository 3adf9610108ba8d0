package nvvm

import "github.com/strata-compiler/strata/ir"

// Verify implements ir.Verifier.
func (op CpAsyncOp) Verify() error {
	switch {
	case op.Modifier() != CachingCa && op.Modifier() != CachingCg:
		return op.Errorf("Only CG and CA cache modifiers are supported.")
	case op.Size() != 4 && op.Size() != 8 && op.Size() != 16:
		return op.Errorf("expected byte size to be either 4, 8 or 16.")
	case op.Modifier() == CachingCg && op.Size() != 16:
		return op.Errorf("CG cache modifier is only support for 16 bytes copy.")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op BulkLoadOp) Verify() error {
	if SpaceOf(op.DstMem()) == SpaceShared && op.MulticastMask() != nil {
		return op.Errorf("Multicast is not supported with shared::cta mode.")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op BulkFillOp) Verify() error {
	if op.InitVal() != 0 {
		return op.Errorf("only 0 is supported for initVal, got %d", op.InitVal())
	}
	return nil
}

// Verify implements ir.Verifier.
func (op PrefetchOp) Verify() error {
	if op.Tensormap() {
		return op.verifyTensormap()
	}
	space := SpaceOf(op.Addr())
	switch {
	case !op.HasCacheLevel():
		return op.Errorf("requires specification of either cache level or tensormap")
	case space == SpaceConstant:
		return op.Errorf("prefetch to cache level requires a generic, global, or local pointer")
	case op.Uniform() && op.CacheLevel() != CacheL1:
		return op.Errorf("unsupported cache level, the only supported uniform cache level is L1")
	case op.Uniform() && space != SpaceGeneric:
		return op.Errorf("prefetch to uniform cache requires a generic pointer")
	case op.HasEvictPriority() && op.CacheLevel() != CacheL2:
		return op.Errorf("cache eviction priority supported only for cache level L2")
	case op.HasEvictPriority() && space != SpaceGlobal:
		return op.Errorf("cache eviction priority requires a global pointer")
	case op.EvictPriority() != EvictionEvictNormal && op.EvictPriority() != EvictionEvictLast:
		return op.Errorf("unsupported cache eviction priority, only evict_last and evict_normal are supported")
	case op.Predicate() != nil:
		return op.Errorf("predicate supported only on prefetch tensormap")
	}
	return nil
}

func (op PrefetchOp) verifyTensormap() error {
	space := SpaceOf(op.Addr())
	switch {
	case op.HasCacheLevel():
		return op.Errorf("cannot specify both tensormap and cache level")
	case space != SpaceGeneric && space != SpaceConstant:
		return op.Errorf("prefetch tensormap requires a generic or constant pointer")
	case op.HasEvictPriority():
		return op.Errorf("prefetch tensormap does not support eviction priority")
	case op.InParamSpace() && space != SpaceGeneric:
		return op.Errorf("in_param_space can only be specified for a generic pointer")
	}
	return nil
}

// verifyBox checks how many coordinates a copy has. A copy of four rows has a column and those rows.
func verifyBox(op *ir.Op, coordinates int, im2col, fourRows bool) error {
	switch {
	case !within(coordinates, 1, 5):
		return op.Errorf("expects coordinates between 1 to 5 dimension")
	case im2col && coordinates < 3:
		return op.Errorf("to use im2col mode, the tensor has to be at least 3-dimensional")
	case fourRows && coordinates != 5:
		return op.Errorf("Gather4 and Scatter4 modes expect 5 coordinates")
	}
	return nil
}

func verifyLoadBox(op *ir.Op, mode LoadMode, coordinates, offsets int) error {
	im2col, want := mode != LoadModeTile && mode != LoadModeTileGather4, 0
	if err := verifyBox(op, coordinates, im2col, mode == LoadModeTileGather4); err != nil {
		return err
	}
	if mode == LoadModeIm2col {
		want = coordinates - 2
	} else if im2col {
		want = 2
	}
	if offsets != want {
		return op.Errorf("im2col offsets expected %d (provided %d)", want, offsets)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op TensorLoadOp) Verify() error {
	predicated, local := op.Predicate() != nil, op.IsCTAOnly()
	switch {
	case predicated && local:
		return op.Errorf("Predicate is supported only for shared::cluster mode.")
	case predicated && op.Mode() != LoadModeTile && op.Mode() != LoadModeIm2col:
		return op.Errorf("Predicate is supported only for Tile and Im2col modes.")
	case local && SpaceOf(op.DstMem()) != SpaceShared:
		return op.Errorf("Shared::cta destination requires address-space 3.")
	case !local && !predicated && SpaceOf(op.DstMem()) != SpaceSharedCluster:
		return op.Errorf("Shared::cluster destination requires address-space 7.")
	case local && op.MulticastMask() != nil:
		return op.Errorf("Multicast is not supported with shared::cta mode.")
	case local && op.HasGroup():
		return op.Errorf("CTAGroup is not supported with shared::cta mode.")
	}
	return verifyLoadBox(op.Op, op.Mode(), len(op.Coordinates()), len(op.Im2colOffsets()))
}

// Verify implements ir.Verifier.
func (op TensorPrefetchOp) Verify() error {
	return verifyLoadBox(op.Op, op.Mode(), len(op.Coordinates()), len(op.Im2colOffsets()))
}

// Verify implements ir.Verifier.
func (op TensorStoreOp) Verify() error {
	switch {
	case op.Predicate() != nil && op.Mode() != StoreModeTile:
		return op.Errorf("Inline-ptx lowering supported only for Tile mode.")
	case op.Predicate() != nil && op.L2CacheHint() != nil:
		return op.Errorf("Inline-ptx lowering unsupported with L2 cache-hint.")
	}
	return verifyBox(op.Op, len(op.Coordinates()), op.Mode() == StoreModeIm2col, op.Mode() == StoreModeTileScatter4)
}

// Verify implements ir.Verifier.
func (op TensorReduceOp) Verify() error {
	if op.Mode() == StoreModeTileScatter4 {
		return op.Errorf("Scatter mode unsupported for a reduction")
	}
	return verifyBox(op.Op, len(op.Coordinates()), op.Mode() == StoreModeIm2col, false)
}
