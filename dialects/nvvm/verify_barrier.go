package nvvm

import "github.com/strata-compiler/strata/ir"

// Verify implements ir.Verifier.
func (op BarrierOp) Verify() error {
	switch {
	case op.NumberOfThreads() != nil && op.BarrierId() == nil:
		return op.Errorf("barrier id is missing, it should be set between 0 to 15")
	case op.HasReductionOp() != (op.ReductionPredicate() != nil):
		return op.Errorf("reduction predicate and reduction operation must be specified together")
	case op.HasReductionOp() && op.BarrierId() != nil:
		return op.Errorf("reduction are only available when id is 0")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op FenceSyncRestrictOp) Verify() error {
	return verifyOneWay(op.Op, op.Order())
}

func verifyOneWay(op *ir.Op, order Order) error {
	if order != OrderAcquire && order != OrderRelease {
		return op.Errorf("only acquire and release semantics are supported")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op FenceProxyOp) Verify() error {
	kind := op.KindProp()
	switch {
	case kind == ProxyTensormap || kind == ProxyGeneric:
		return op.Errorf("%s proxy is not a supported proxy kind", kind)
	case kind == ProxyAsyncShared && !op.HasSpace():
		return op.Errorf("async_shared fence requires space attribute")
	case kind != ProxyAsyncShared && op.HasSpace():
		return op.Errorf("only async_shared fence can have space attribute")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op FenceProxySyncRestrictOp) Verify() error {
	if err := verifyOneWay(op.Op, op.Order()); err != nil {
		return err
	}
	return verifyProxies(op.Op, ProxyAsync)
}

type tensormapFenceView struct{ *ir.Op }

// Verify implements ir.Verifier.
func (op tensormapFenceView) Verify() error {
	return verifyProxies(op.Op, ProxyTensormap)
}

func verifyProxies(op *ir.Op, to Proxy) error {
	switch {
	case proxyEnum.Get(op.Attr("fromProxy")) != ProxyGeneric:
		return op.Errorf("uni-directional proxies only support generic for from_proxy attribute")
	case proxyEnum.Get(op.Attr("toProxy")) != to:
		return op.Errorf("uni-directional proxies only support %s for to_proxy attribute", to)
	}
	return nil
}

// scopedMbarrier is an op on an mbarrier, its first operand, that has a scope.
type scopedMbarrier struct{ *ir.Op }

// Verify implements ir.Verifier.
func (op scopedMbarrier) Verify() error {
	scope, remote := scopeEnum.Get(op.Attr("scope")), SpaceOf(op.Operand(0)) == SpaceSharedCluster
	switch {
	case scope != ScopeCTA && scope != ScopeCluster:
		return op.Errorf("mbarrier scope must be either CTA or Cluster")
	case remote && len(op.Results()) > 0:
		return op.Errorf("mbarrier in shared_cluster space cannot return any value")
	case OperandNamed(op.Op, "predicate") == nil:
		return nil
	case scope != ScopeCTA:
		return op.Errorf("mbarrier scope must be CTA when using predicate")
	case remote:
		return op.Errorf("mbarrier in shared_cluster space is not supported when using predicate")
	case len(op.Results()) > 0:
		return op.Errorf("return-value is not supported when using predicate")
	case ir.BoolProp.Get(op.Attr("relaxed")):
		return op.Errorf("mbarrier with relaxed semantics is not supported when using predicate")
	}
	return nil
}
