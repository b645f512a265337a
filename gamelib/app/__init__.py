"""The notebooks as an application: Voilà runs them, on JupyterLab's server."""
