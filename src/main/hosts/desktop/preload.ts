import { contextBridge, ipcRenderer } from 'electron'
import { BROADCAST_CHANNEL, CALL_CHANNEL, type Transport } from '@shared/contract/wire'

contextBridge.exposeInMainWorld('afterglow', {
  send: (request) => ipcRenderer.invoke(CALL_CHANNEL, request),
  listen(listener) {
    ipcRenderer.on(BROADCAST_CHANNEL, (_, message: string) => listener(message))
  },
} satisfies Transport)
