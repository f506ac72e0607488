import '@fontsource-variable/inter/wght.css'
import '@fontsource/eb-garamond/400.css'
import './styles/tokens.css'
import './styles/base.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import AppRoot from './shell/AppRoot.vue'
import { reportError } from './ui/toasts'

const app = createApp(AppRoot).use(createPinia())
app.config.errorHandler = reportError
app.mount('#app')
