# Two replicas on a PostgreSQL of yours. docs/replicas.md makes the secret that they read.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: injection-gym
spec:
  replicas: 2
  selector:
    matchLabels: &labels
      app.kubernetes.io/name: injection-gym
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      labels: *labels
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "7860"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 75
      containers:
        - name: server
          image: injection-gym:0.1.0
          args: [serve, --host, 0.0.0.0, --port, "7860", --drain-time, "60"]
          envFrom:
            - secretRef:
                name: injection-gym
          ports:
            - name: http
              containerPort: 7860
          readinessProbe:
            httpGet: { path: /ready, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          lifecycle:
            # New connections keep coming until the Service has dropped the pod.
            preStop:
              exec:
                command: [sleep, "5"]
          resources:
            requests: { cpu: "1", memory: 1Gi }
            limits: { memory: 3Gi }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            readOnlyRootFilesystem: true
            runAsNonRoot: true
          volumeMounts:
            - { name: scratch, mountPath: /tmp }
      volumes:
        - { name: scratch, emptyDir: {} }
---
apiVersion: v1
kind: Service
metadata:
  name: injection-gym
spec:
  selector:
    app.kubernetes.io/name: injection-gym
  ports:
    - { name: http, port: 7860, targetPort: http }
---
# For HTTP episodes and MCP sessions, which live in one replica.
apiVersion: v1
kind: Service
metadata:
  name: injection-gym-sticky
spec:
  selector:
    app.kubernetes.io/name: injection-gym
  sessionAffinity: ClientIP
  ports:
    - { name: http, port: 7860, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: injection-gym
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: injection-gym
