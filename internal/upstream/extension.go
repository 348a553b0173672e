package upstream

import (
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

// ExtensionConfig registers a runtime extension with Cluster API.
var ExtensionConfig = schema.GroupKind{Group: "runtime." + ClusterAPIGroup, Kind: "ExtensionConfig"}

const (
	beforeDeleteHookPrefix = "before-cluster-delete.hook.cluster.cluster.x-k8s.io"
	okToDeleteAnnotation   = "runtime.cluster.x-k8s.io/ok-to-delete"
)

// CallsDeleteHooks reports whether a Cluster's deletion begins with its BeforeClusterDelete hooks. Only one with a ClusterClass has any.
func CallsDeleteHooks(cluster *snapshot.Object) bool {
	return cluster.Field("spec.topology").Exists() && !cluster.HasAnnotation(okToDeleteAnnotation)
}

// BeforeDeleteHooks lists the annotations that hold a Cluster's deletion until their owners remove them.
func BeforeDeleteHooks(cluster *snapshot.Object) []string {
	keys := lo.Filter(lo.Keys(cluster.Annotations), func(key string, _ int) bool { return strings.HasPrefix(key, beforeDeleteHookPrefix) })
	slices.Sort(keys)
	return keys
}

// MustAdmitDelete reports whether an ExtensionConfig has a BeforeClusterDelete handler that fails closed.
func MustAdmitDelete(extension *snapshot.Object) bool {
	return slices.ContainsFunc(extension.Field("status.handlers").Array(), func(handler gjson.Result) bool {
		return handler.Get("requestHook.hook").Str == "BeforeClusterDelete" && handler.Get("failurePolicy").Str != "Ignore"
	})
}
