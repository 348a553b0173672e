package controlplane

import "context"

// KillAPIServer ends kube-apiserver with no warning. etcd keeps its objects.
func (cp *ControlPlane) KillAPIServer() { cp.apiServer.kill() }

// RestartAPIServer starts a killed kube-apiserver again at its address, and returns once it is ready.
func (cp *ControlPlane) RestartAPIServer(ctx context.Context) (err error) {
	killed := cp.apiServer.cmd
	if cp.apiServer, err = cp.run(killed.Path, killed.Args[1:]...); err != nil {
		return err
	}
	return cp.apiServer.await(ctx, cp.ready)
}
