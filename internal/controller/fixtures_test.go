package controller

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/managedfields"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

var (
	noon       = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	optOut     = map[string]string{v1alpha1.OptOutAnnotation: "true"}
	otherShard = map[string]string{"shard": "other"}
)

func atNoon() time.Time { return noon }

// hosted returns a HostedCluster that is being deleted.
func hosted(name string) *snapshot.Object {
	o := &snapshot.Object{Kind: upstream.HostedCluster, Version: "v1beta1", Namespace: "clusters", Name: name, UID: types.UID(name), Deleted: noon}
	return o.WithBody(`{"spec":{"infraID":"id"}}`)
}

// inside returns the Cluster of a HostedCluster. It is being deleted too.
func inside(owner *snapshot.Object) *snapshot.Object {
	return &snapshot.Object{
		Kind: upstream.Cluster, Version: "v1beta2", Namespace: upstream.ControlPlaneNamespace(owner), Name: "id", UID: owner.UID + "-id", Deleted: noon,
		Annotations: map[string]string{upstream.HostedClusterAnnotation: owner.Namespace + "/" + owner.Name},
	}
}

func enforcing(name string, budget int32) *v1alpha1.TeardownPolicy {
	return &v1alpha1.TeardownPolicy{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec:       v1alpha1.PolicySpec{Mode: v1alpha1.ModeEnforce, MaxClustersPerHour: &budget},
	}
}

func holding(objects ...client.Object) *fake.ClientBuilder {
	scheme := runtime.NewScheme()
	scheme.AddKnownTypes(corev1.SchemeGroupVersion, &corev1.Namespace{})
	utilruntime.Must(v1alpha1.AddToScheme(scheme))
	return fake.NewClientBuilder().WithScheme(scheme).WithTypeConverters(managedfields.NewDeducedTypeConverter()).
		WithObjects(objects...).WithStatusSubresource(&v1alpha1.TeardownPolicy{}).
		WithIndex(&v1alpha1.TeardownPolicy{}, "metadata.name", func(o client.Object) []string { return []string{o.GetName()} })
}

// seeing returns the subjects of a controller whose shard is all but otherShard.
func seeing(cache client.Reader, clusters ...*snapshot.Object) subjects {
	shard, err := labels.Parse("shard!=other")
	utilruntime.Must(err)
	s := subjects{cache: cache, heads: heads{cache, "here"}, fleet: fleet.New(atNoon), shard: shard}
	for _, o := range clusters {
		s.fleet.Observe(o, false)
	}
	return s
}
