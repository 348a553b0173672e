package e2e_test

import (
	"fmt"
	"testing"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
)

func TestWhatWasForcedCanStillBeFound(t *testing.T) {
	t.Parallel()
	const arn, secret = "arn:aws:rds:eu-west-1:111122223333:db:orders", "hunter2"
	kind, _ := newKind(t, "vendor")
	ns, user := newNamespace(t), product.New(t, env.Kubeconfig)
	database := env.Create(t, fixture.Object{
		Kind: kind, Namespace: ns.Name, Name: "orders", Finalizers: []string{foreignFinalizer},
		Annotations: map[string]string{"example.com/external-name": "orders-7", "example.com/note": secret},
		Spec:        fixture.M{"region": "eu-west-1", "password": secret, "secretID": secret, "selfLink": "https://me:" + secret + "@db.example.com/orders"},
		Status:      fixture.M{"atProvider": fixture.M{"arn": arn, "connectionID": "db.example.com?password=" + secret}},
	})
	env.Create(t, fixture.Object{
		Kind: kinds.ConfigMap, Namespace: ns.Name, Name: "settings", Finalizers: []string{foreignFinalizer},
		Annotations: map[string]string{"example.com/external-name": secret}, Fields: fixture.M{"data": fixture.M{"id": secret}},
	})
	env.Delete(t, ns)

	found := []string{arn, "orders-7", "spec.region"}
	planned := run(t, user, on("finish", ns, "--force", "--dry-run")...).Expect(0, append(found, "what this leaves is not known")...)
	saved := user.Run(on("snapshot", ns)...).Expect(0)
	user.WithStdin(saved.Stdout).Run(on("finish", ns, "--force", "--dry-run", "-f", "-")...).Expect(0, found...)

	forced := run(t, user, on("finish", ns, atOnce...)...).Expect(0, found...)
	env.AssertGone(t, database)
	listed := run(t, user, "leaks").Expect(0, append(found, "is not known")...)
	stored := recordOf(t, user, &fixture.Cluster{Target: ns, Spec: fixture.Spec{Name: ns.Name}})
	assertLacks(t, fmt.Sprint(planned.Stdout, saved.Stdout, forced.Stdout, forced.Stderr, listed.Stdout, stored.Status.Releases), secret)
}
